#include "app/games/tower/racemodes.h"
#include "app/games/tower/racesession.h"
#include "model/rules/snake/solver/solver.h"
#include "model/snake/map.h"
#include "support/appdriver.h"

#include <QElapsedTimer>

namespace puertas::test {

/// Frames and key latency, with the window at 1920×1080. Each prints its median and 99th percentile.
class FrameBench : public QObject {
    Q_OBJECT

    static void report(std::vector<double> milliseconds)
    {
        std::ranges::sort(milliseconds);
        const auto percentile = [&](int percent) {
            return milliseconds[(milliseconds.size() - 1) * percent / 100];
        };
        qInfo("median %.2f ms, 99th percentile %.2f ms, of %zu", percentile(50), percentile(99),
              milliseconds.size());
    }

    /// Times each repaint of a window: all its painting, and handing the pixels to the window system.
    class FrameTimer : public QObject {
    public:
        explicit FrameTimer(QWidget& window) { window.installEventFilter(this); }
        std::vector<double> frames;

    protected:
        bool eventFilter(QObject* window, QEvent* event) override
        {
            if (event->type() != QEvent::UpdateRequest)
                return false;
            QElapsedTimer timer;
            timer.start();
            window->event(event);
            frames.push_back(timer.nsecsElapsed() / 1e6);
            return true;
        }
    };

    static void runEventLoop(int milliseconds)
    {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    }

    static void waitForTheStart(const App& app)
    {
        while (app.session<tower::RaceSession>().race().state().tick == 0)
            runEventLoop(100);
    }

private slots:
    void hardestTowerInMotion_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("1920x1080") << QSize(1920, 1080);
        QTest::newRow("960x540") << QSize(960, 540);
    }

    void hardestTowerInMotion()
    {
        QFETCH(QSize, size);
        App app;
        app.window->resize(size);
        const tower::Match match{{tower::BotLevel::Hard, tower::BotLevel::Hard}};
        leaveSaved(app.services().savedGames,
                   dealt({Game::Tower, tower::generatedTowers(3), 1, match.toTerms()}));
        app.navigator().showMenu();
        app.reach<GameScreen>([&] { app.click("continue-tower"); });
        waitForTheStart(app);

        FrameTimer timer(*app.window);
        while (!app.screen<GameScreen>()->hasEnded())
            runEventLoop(5);
        report(std::exchange(timer.frames, {}));
        runEventLoop(3000); // Its ending.
        report(timer.frames);
    }

    void keyToPixels_data()
    {
        QTest::addColumn<int>("game");
        for (const Game game : gameNames.values())
            QTest::newRow(gameNames[game]) << int(game);
    }

    /// From a key event to the end of the repaint that follows it. Each press is checked to have changed the
    /// scene.
    void keyToPixels()
    {
        QFETCH(const int, game);
        App app;
        app.window->resize(1920, 1080);
        std::array keys{Qt::Key_Right, Qt::Key_Left};
        if (Game(game) == Game::Snake) {
            app.play(campaignOf(Game::Snake).back().load());
            App::walk(snake::toText(
                {snake::solve(std::get<snake::Map>(campaignOf(Game::Snake).back().load())).moves.front()}));
            keys = {Qt::Key_Z, Qt::Key_X};
        } else {
            app.start({Game(game), 1, 3});
        }
        if (Game(game) == Game::Tower) {
            keys = {Qt::Key_D, Qt::Key_A};
            waitForTheStart(app);
        }

        std::vector<double> delays;
        for (int press = 0; press < 100; ++press) {
            runEventLoop(200 + press % 17);
            const QImage before = app.view()->grab().toImage();
            const FrameTimer frames(*app.window);
            QElapsedTimer timer;
            timer.start();
            App::tap(keys[press % 2]);
            while (frames.frames.empty())
                QApplication::processEvents();
            delays.push_back(timer.nsecsElapsed() / 1e6);
            QVERIFY(app.view()->grab().toImage() != before);
        }
        report(delays);
    }
};

PUERTAS_SUITE(FrameBench)

} // namespace puertas::test

#include "framebench.moc"
