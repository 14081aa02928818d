#pragma once

#include "resources/language/wording.h"

#include <QPushButton>

namespace puertas {

/// A button of the game's menus. Enter presses it, arrows move to its neighbours, and the pointer
/// brings the focus along, so that only one is ever lit.
class Button : public QPushButton {
    Q_OBJECT

public:
    Button(const QString& name, const Text& text, std::function<void()> onClick = {});

    Button* primary();

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

/// For what cannot be undone. The first press only turns its caption into a question, until the focus leaves.
class CautiousButton final : public Button {
public:
    CautiousButton(const QString& name, const Text& text, const Text& question,
                   const std::function<void()>& onConfirm);

protected:
    /// A double click is one press.
    void mouseDoubleClickEvent(QMouseEvent*) override {}
    void focusOutEvent(QFocusEvent* event) override;

private:
    void setAsking(bool asking);

    Text m_text;
    Text m_question;
    bool m_isAsking = false;
};

/// Moves the focus to the nearest widget in an arrow key's direction. False for any other key.
bool moveFocusByArrow(QWidget& from, int key);

} // namespace puertas
