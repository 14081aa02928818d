#include "editor/editorwindow.h"
#include "support/appdriver.h"

#include <QDesktopServices>
#include <QFileDialog>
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

    static void useMouse(QWindow* window, Random& random)
    {
        const QPoint at(random.below(window->width()), random.below(window->height()));
        const Qt::MouseButton button =
            random.chance(85) ? Qt::LeftButton : random.pick(std::array{Qt::RightButton, Qt::MiddleButton});
        const int roll = random.below(10);
        if (roll < 3) {
            QTest::mouseMove(window, at);
        } else if (roll < 7) {
            QTest::mouseClick(window, button, {}, at);
        } else if (roll < 9) { // Half a drag, so that anything can happen in the middle of one.
            QTest::mouseEvent(QGuiApplication::mouseButtons() & button ? QTest::MouseRelease
                                                                       : QTest::MousePress,
                              window, button, {}, at);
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
            const auto modifiers = m_random.chance(88)
                                       ? Qt::NoModifier
                                       : m_random.pick(std::array{Qt::ControlModifier, Qt::ShiftModifier});
            QTest::keyEvent(m_random.chance(90) ? QTest::Click : QTest::Press, front->windowHandle(),
                            anyKey(m_random), modifiers);
        }
    }

    void showAWindow()
    {
        const Game game = m_random.pick(gameNames.values());
        if (m_random.chance(50)) {
            m_app->desktop->showPlayWindow().navigator().quickStart(
                {game, m_random.seed(), m_random.between(1, 3)});
            return;
        }
        editor::EditorWindow& editor = m_app->desktop->showEditor();
        if (!campaignOf(game).empty() && m_random.chance(30))
            editor.openCopy(m_random.pick(campaignOf(game))->load());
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
                // From a timer, and each time a new one, so that it goes on inside any dialog's own event
                // loop.
                QEventLoop loop;
                int left = eventsPerLife;
                std::function<void()> step = [&] {
                    QWidget* blocking = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                                          : QApplication::activeModalWidget();
                    if (--left < 0 && !blocking) {
                        loop.quit();
                        return;
                    }
                    QTimer::singleShot(0, &loop, step);
                    if (left < 0)
                        blocking->close();
                    else
                        act();
                };
                QTimer::singleShot(0, &loop, step);
                loop.exec();
            }
            // Whatever was left on disk must open without a complaint.
            App next(App::Files::Keep);
            QCOMPARE(App::notice(), QString());
            for (const Game game : gameNames.values())
                QVERIFY(!next.services().savedGames.has(game) || SavedGames::read(game));
        }
        QDesktopServices::unsetUrlHandler("file");
    }
};

PUERTAS_SUITE(MonkeyTest)

} // namespace puertas::test

#include "monkeytest.moc"
