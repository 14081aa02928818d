#pragma once

#include "editor/snake/analysis/mapcritique.h"

#include <QListWidget>

namespace puertas::editor {

/// A critique's suggestions, each with its picture. Pointing at one previews it on the canvas, and a click or
/// Enter applies it.
class SuggestionList : public QListWidget {
    Q_OBJECT

public:
    explicit SuggestionList(MapCritique& critique);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void fill();
    void preview(int row);

    MapCritique& m_critique;
    std::vector<snake::Suggestion> m_listed;
};

} // namespace puertas::editor
