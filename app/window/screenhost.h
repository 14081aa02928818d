#pragma once

#include <QTimer>
#include <QWidget>

namespace puertas {

class Screen;

/// Shows one screen at a time. It has no layout, so that the larger text of a large window cannot keep
/// the window from shrinking again.
class ScreenHost : public QWidget {
    Q_OBJECT

public:
    ScreenHost();
    ~ScreenHost() override;

    Screen* current() const { return m_current; }
    /// Takes ownership. The screen that it replaces is deleted once its own code has returned.
    void present(Screen* screen);
    /// A wait shows in the pointer and, once it is long enough to wonder about, in a banner.
    void setBusy(bool busy);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showBanner();
    void centreBanner();

    Screen* m_current = nullptr;
    std::unique_ptr<QWidget> m_banner;
    QTimer m_patience;
};

} // namespace puertas
