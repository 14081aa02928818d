#include "editor/window/editorwindow.h"
#include "support/appdriver.h"

#include <QDesktopServices>
#include <QDockWidget>
#include <QFileDialog>
#include <QPointer>
#include <QWindow>

namespace puertas::test {

/// Sends seeded random input to both windows. PUERTAS_MONKEY_EVENTS and PUERTAS_MONKEY_SEED change the run.
class MonkeyTest : public QObject {
    Q_OBJECT

    static Qt::Key anyKey(Random& random)
    {
        constexpr std::array common{Qt::Key_Up,    Qt::Key_Down,   Qt::Key_Left,
                                    Qt::Key_Right, Qt::Key_Return, Qt::Key_Space};
        constexpr std::array rare{Qt::Key_Escape, Qt::Key_Tab,   Qt::Key_Delete,   Qt::Key_Backspace,
                                  Qt::Key_Home,   Qt::Key_End,   Qt::Key_PageDown, Qt::Key_Plus,
                                  Qt::Key_Minus,  Qt::Key_Comma, Qt::Key_Control,  Qt::Key_Alt};
        const int roll = random.below(100);
        if (roll < 55)
            return random.pick(common);
        if (roll < 70)
            return random.pick(rare);
        return Qt::Key(roll < 92   ? random.between(Qt::Key_A, Qt::Key_Z)
                       : roll < 98 ? random.between(Qt::Key_0, Qt::Key_9)
                                   : random.between(Qt::Key_F1, Qt::Key_F11));
    }

    // Events enter through the functions under QTest::keyClick() and QTest::mouseClick(). Those also run the
    // event loop, which would start the monkey's next step inside this one.

    static void useKeyboard(const QPointer<QWindow>& window, Random& random)
    {
        const auto modifiers = random.chance(88)
                                   ? Qt::NoModifier
                                   : random.pick(std::array{Qt::ControlModifier, Qt::ShiftModifier});
        const Qt::Key key = anyKey(random);
        const QString text = key < Qt::Key_Escape && modifiers != Qt::ControlModifier
                                 ? QString(QChar(char16_t(key)))
                                 : QString();
        qt_handleKeyEvent(window, QEvent::KeyPress, key, modifiers, text);
        if (window && random.chance(90))
            qt_handleKeyEvent(window, QEvent::KeyRelease, key, modifiers, text);
    }

    static void useMouse(QWindow* window, Random& random)
    {
        const QPoint at(random.below(window->width()), random.below(window->height()));
        const Qt::MouseButton button =
            random.chance(85) ? Qt::LeftButton : random.pick(std::array{Qt::RightButton, Qt::MiddleButton});
        const auto send = [&, target = QPointer(window)](QEvent::Type type, Qt::MouseButton changed) {
            const Qt::MouseButtons held =
                QGuiApplication::mouseButtons().setFlag(changed, type == QEvent::MouseButtonPress);
            if (target)
                qt_handleMouseEvent(target, at, target->mapToGlobal(at), held, changed, type, {},
                                    QTest::lastMouseTimestamp += random.between(50, 500));
        };
        const int roll = random.below(10);
        if (roll < 3) {
            send(QEvent::MouseMove, Qt::NoButton);
        } else if (roll < 7) {
            send(QEvent::MouseButtonPress, button);
            send(QEvent::MouseButtonRelease, button);
        } else if (roll < 9) { // Half a drag, so that anything can happen in the middle of one.
            send(QGuiApplication::mouseButtons() & button ? QEvent::MouseButtonRelease
                                                          : QEvent::MouseButtonPress,
                 button);
        } else {
            QWheelEvent wheel(at, window->mapToGlobal(at), {}, {0, random.chance(50) ? 120 : -120}, {},
                              random.chance(50) ? Qt::ControlModifier : Qt::NoModifier, Qt::NoScrollPhase,
                              false);
            QApplication::sendEvent(window, &wheel);
        }
    }

    static QWidget* frontWidget()
    {
        for (QWidget* widget : {QApplication::activePopupWidget(), QApplication::activeModalWidget(),
                                QApplication::activeWindow()})
            if (widget && widget->isVisible())
                return widget;
        return nullptr;
    }

    void act()
    {
        QWidget* front = frontWidget();
        const int roll = m_random.below(1000);
        if (auto* dialog = qobject_cast<QFileDialog*>(front)) {
            dialog->reject(); // A monkey must not roam the disk.
        } else if (!front || (roll < 6 && front->inherits("QMainWindow"))) {
            showAWindow();
        } else if (roll < 9) {
            front->close();
        } else if (roll < 13) {
            front->resize(m_random.between(900, 1200), m_random.between(500, 700));
        } else if (roll < 16) {
            m_app->languages.pick(m_random.pick(Languages::available()));
        } else if (roll < 350) {
            useMouse(front->windowHandle(), m_random);
        } else {
            useKeyboard(front->windowHandle(), m_random);
        }
    }

    void showAWindow()
    {
        const Game game = m_random.pick(gameNames.values());
        if (m_random.chance(20))
            return m_app->windows->showPlayWindow().navigator().sharing().paste(
                files::shareCodeOf(m_random.pick(campaignOf(game)).load()));
        if (m_random.chance(50)) {
            m_app->windows->showPlayWindow().navigator().quickStart(
                {game, m_random.seed(), m_random.between(1, 3)});
            return;
        }
        editor::EditorWindow& editor = m_app->windows->showEditor();
        if (m_random.chance(30))
            editor.openCopy(m_random.pick(campaignOf(game)).load());
    }

    /// Several timers take the steps: while one is held up inside a dialog's own event loop, a spare goes on.
    void live(int events)
    {
        QEventLoop loop;
        std::array<QTimer, 6> timers;
        for (QTimer& timer : timers) {
            timer.callOnTimeout([&] {
                QWidget* blocking = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                                      : QApplication::activeModalWidget();
                if (--events >= 0)
                    act();
                else if (blocking)
                    blocking->close();
                else
                    loop.quit();
            });
            timer.start(0);
        }
        loop.exec();
        letGoOfDocks();
    }

    /// Qt leaks the drag of a dock that is destroyed while held, and the leak checker would report that.
    static void letGoOfDocks()
    {
        QList<QDockWidget*> docks;
        for (const QWidget* window : QApplication::topLevelWidgets())
            docks += window->findChildren<QDockWidget*>();
        for (QDockWidget* dock : docks) {
            QMouseEvent release(QEvent::MouseButtonRelease, {}, QPointF(), Qt::LeftButton, {}, {});
            QApplication::sendEvent(dock, &release);
        }
    }

    App* m_app = nullptr;
    Random m_random{quint64(qEnvironmentVariableIntValue("PUERTAS_MONKEY_SEED"))};

public slots:
    void ignoreUrl(const QUrl&) {}

private slots:
    void nothingBreaks()
    {
        constexpr int eventsPerLife = 2000;
        const int wanted = std::max(2 * eventsPerLife, qEnvironmentVariableIntValue("PUERTAS_MONKEY_EVENTS"));
        QDesktopServices::setUrlHandler("file", this, "ignoreUrl");

        for (int sent = 0; sent < wanted; sent += eventsPerLife) {
            {
                App app;
                m_app = &app;
                app.navigator().showMenu();
                live(eventsPerLife);
            }
            // Whatever was left on disk must open without a complaint.
            App next(App::Files::Keep);
            QCOMPARE(App::notice(), QString());
            for (const Game game : gameNames.values())
                QVERIFY(!next.services().savedGames.has(game) ||
                        latestSaved(next.services().savedGames, game));
        }
        QDesktopServices::unsetUrlHandler("file");
    }
};

PUERTAS_SUITE(MonkeyTest)

} // namespace puertas::test

#include "monkeytest.moc"
