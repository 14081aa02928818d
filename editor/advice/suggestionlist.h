#pragma once

#include "editor/advice/advice.h"

#include <QListWidget>

namespace puertas::editor {

/// A level's suggestions, each with its picture. Pointing at one previews it on the canvas, and a click or
/// Enter applies it.
class SuggestionList : public QListWidget {
    Q_OBJECT

public:
    explicit SuggestionList(Advice& advice);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void fill();
    void fitRows();
    void preview(int row);

    Advice& m_advice;
    std::vector<advice::Suggestion> m_listed;
};

} // namespace puertas::editor
