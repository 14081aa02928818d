#include "app/window/exitwatch.h"
#include "app/window/library/library.h"
#include "app/window/menus/lobby.h"
#include "app/window/menus/mainmenu.h"
#include "support/appdriver.h"
#include "support/virtualpad.h"

#include <QLineEdit>
#include <QListView>
#include <QScreen>

#include <future>

namespace puertas::test {

class PlayWindowTest : public QObject {
    Q_OBJECT

    static void repeat(Qt::Key key, int times = 1)
    {
        for (; times > 0; --times) {
            for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) {
                QKeyEvent event(type, key, {}, {}, true);
                QApplication::sendEvent(QApplication::focusWindow(), &event);
            }
        }
    }

    static void playThreeSteps(App& app)
    {
        app.reach<GameScreen>([&] { app.open(dataPath("faults/three-steps.mapa")); });
    }

private slots:
    void aHeldArrowStopsAtTheEndingAndWalksOneMenu()
    {
        App app;
        playThreeSteps(app);
        App::hold(Qt::Key_Down);
        repeat(Qt::Key_Down, 2);
        QTRY_COMPARE(app.overlayTitle(), "¡Misión cumplida!");
        const QWidget* first = QApplication::focusWidget();
        repeat(Qt::Key_Down, 3);
        QCOMPARE(QApplication::focusWidget(), first);

        App::letGo(Qt::Key_Down);
        App::hold(Qt::Key_Down);
        repeat(Qt::Key_Down, 10);
        QCOMPARE(QApplication::focusWidget()->objectName(), "leave");
    }

    void aRepeatThatQtDoesNotFlagStopsToo()
    {
        App app;
        playThreeSteps(app);
        const auto send = [](QEvent::Type type, quint64 time) {
            QKeyEvent event(type, Qt::Key_Down, {}, 116, 0, 0);
            event.setTimestamp(time);
            QApplication::sendEvent(QApplication::focusWindow(), &event);
        };
        const auto repeatAt = [&](quint64 time) {
            send(QEvent::KeyRelease, time);
            send(QEvent::KeyPress, time);
        };
        send(QEvent::KeyPress, 1000);
        repeatAt(1600);
        repeatAt(1640);
        QTRY_COMPARE(app.overlayTitle(), "¡Misión cumplida!");
        const QWidget* first = QApplication::focusWidget();
        repeatAt(2500);
        QCOMPARE(QApplication::focusWidget(), first);
    }

    void aHeldShortcutActsOnce()
    {
        App app;
        app.navigator().showMenu();
        App::hold(Qt::Key_F9);
        QTest::simulateEvent(app.window, true, Qt::Key_F9, {}, {}, true);
        QCOMPARE(app.services().settings.value(Settings::muted), 1);
    }

    void aHeldPadStopsAtTheEnding()
    {
        App app;
        playThreeSteps(app);
        VirtualPad pad;
        pad.attach();
        Gamepads& pads = app.services().gamepads;
        pads.rescan();
        pad.tap(PadButton::Down);
        pad.tap(PadButton::Down);
        pad.tilt(0, 30000);
        QTRY_COMPARE(app.overlayTitle(), "¡Misión cumplida!");
        const QWidget* first = QApplication::focusWidget();
        pad.tilt(400, 31000);
        pads.rescan();
        QApplication::processEvents();
        QCOMPARE(QApplication::focusWidget(), first);
    }

    void aHeldKeyStopsAtTheNextScreen()
    {
        App app;
        app.navigator().showIntro();
        app.reach<MainMenu>([] { App::hold(Qt::Key_Right); });
        const QWidget* first = QApplication::focusWidget();
        repeat(Qt::Key_Right);
        QCOMPARE(QApplication::focusWidget(), first);
        App::letGo(Qt::Key_Right);

        const Lobby& lobby = app.reach<Lobby>([] { App::hold(Qt::Key_Return); });
        repeat(Qt::Key_Return, 3);
        QVERIFY(app.window->screen() == &lobby && app.window->centralWidget()->cursor() != Qt::BusyCursor);
    }

    void aHeldKeyStopsAtADialog()
    {
        App app;
        app.navigator().showMenu();
        App::hold(Qt::Key_Return);
        app.open(pathOf(Folder::Data) + "/missing.mapa");
        QTRY_VERIFY(qobject_cast<QMessageBox*>(QApplication::activeWindow()));
        repeat(Qt::Key_Return);
        QVERIFY(qobject_cast<QMessageBox*>(QApplication::activeModalWidget()));
        QVERIFY(std::ranges::none_of(QApplication::activeModalWidget()->findChildren<QPushButton*>(),
                                     &QPushButton::isDown));
    }

    void theWindowFitsTheScreenWithItsFrame()
    {
        const App app;
        PlayWindow window(app.services());
        const QRect screen = window.QWidget::screen()->availableGeometry();
        window.resize(960, screen.height());
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        QTRY_COMPARE(window.frameGeometry().bottom(), screen.bottom());
        QCOMPARE(window.frameGeometry().top(), screen.top());
    }

    void aHugeLibraryHidesNothing()
    {
        constexpr int count = 10'050;
        App app;
        for (int number = 0; number < count; ++number)
            writeFile(pathOf(Folder::Levels) + QString("/n%1.txt").arg(number, 5, 10, QChar('0')), "S.H");
        writeFile(pathOf(Folder::Levels) + "/sub/z.mapa",
                  R"({"format": "puertas-map", "version": 1, "name": "Último", "rows": ["S.H"]})");
        app.reach<Library>([&] { app.navigator().showLibrary(std::nullopt); });
        const QAbstractItemModel* shelf = app.shown<QListView>({})->model();
        QTRY_COMPARE_WITH_TIMEOUT(shelf->rowCount(), count + 1, 60'000);
        QTest::keyClicks(app.shown<QLineEdit>("search"), "ultimo");
        QTRY_COMPARE_WITH_TIMEOUT(shelf->rowCount(), 1, 120'000);
        QCOMPARE(shelf->index(0, 0).data().toString(), "Último");
    }

    /// Qt ends the process as soon as that warning returns.
    void theLastSaveComesBeforeWaylandsWarningReturns_data()
    {
        QTest::addColumn<bool>("isOnAnotherThread");
        QTest::newRow("on the UI thread") << false;
        QTest::newRow("on Wayland's") << true;
    }

    void theLastSaveComesBeforeWaylandsWarningReturns()
    {
        QFETCH(const bool, isOnAnotherThread);
        std::atomic<QThread*> savedOn = nullptr;
        const ExitWatch watch([&] { savedOn = QThread::currentThread(); });
        auto atExit = std::async(isOnAnotherThread ? std::launch::async : std::launch::deferred, [&] {
            qWarning("The Wayland connection broke. Did the Wayland compositor die?");
            return savedOn.load();
        });
        QTRY_VERIFY(atExit.wait_for(std::chrono::seconds(0)) != std::future_status::timeout);
        QCOMPARE(atExit.get(), thread());
    }
};

PUERTAS_SUITE(PlayWindowTest)

} // namespace puertas::test

#include "playwindowtest.moc"
