#pragma once

#include <QWidget>

namespace puertas {

class Screen;

/// Shows one screen at a time. It has no layout, so that the larger text of a large window cannot keep
/// the window from shrinking again.
class Stage : public QWidget {
    Q_OBJECT

public:
    Stage();
    ~Stage() override;

    Screen* current() const { return m_current; }
    /// Takes ownership. The screen that it replaces is deleted once its own code has returned.
    void present(Screen* screen);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Screen* m_current = nullptr;
};

} // namespace puertas
