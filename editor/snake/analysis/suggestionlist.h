#pragma once

#include "editor/snake/analysis/mapreview.h"

#include <QListWidget>

namespace puertas::editor {

/// A review's suggestions, each with its picture. Pointing at one previews it on the canvas, and a click or
/// Enter applies it.
class SuggestionList : public QListWidget {
    Q_OBJECT

public:
    explicit SuggestionList(MapReview& review);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void fill();
    void preview(int row);

    MapReview& m_review;
    std::vector<snake::Suggestion> m_listed;
};

} // namespace puertas::editor
