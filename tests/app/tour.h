#pragma once

#include "app/games/snake/missionsession.h"
#include "app/games/tower/racesession.h"
#include "app/session/gamemodule.h"
#include "app/session/replayscreen.h"
#include "app/window/library/campaignending.h"
#include "app/window/library/campaignpage.h"
#include "app/window/library/library.h"
#include "app/window/library/runoffer.h"
#include "app/window/library/storyscreen.h"
#include "app/window/menus/explanation.h"
#include "app/window/menus/hatstand.h"
#include "app/window/menus/lobby.h"
#include "app/window/menus/mainmenu.h"
#include "app/window/menus/savedgamelist.h"
#include "app/window/reportdialog.h"
#include "editor/window/editorwindow.h"
#include "editor/window/workspace.h"
#include "model/packs/collection.h"
#include "model/packs/feedback.h"
#include "model/rules/snake/solver/solver.h"
#include "model/snake/map.h"
#include "support/appdriver.h"
#include "support/reports.h"

#include <QDialog>
#include <QTabBar>
#include <QTabWidget>

namespace puertas::test {

/// Walks through every screen of both windows at 960×540, and stops at each.
class Tour {
public:
    using Stop = std::function<void(const QString& name, QWidget& window)>;

    Tour(App& app, Stop stop) : m_app(app), m_stop(std::move(stop)) {}

    void run()
    {
        m_app.navigator().showIntro();
        stopAt("intro");
        leaveSaved(m_app.services().savedGames, {moduleOf(Game::Halloween).demo(), {}});
        for (const Game game : gameNames.values())
            menusOf(game);
        m_app.navigator().showLibrary(std::nullopt);
        stopAt("library-own");
        m_app.navigator().showMenu();
        m_app.reach<HatStand>([this] { m_app.click("hats"); });
        stopAt("hats");
        sharing();
        halloween();
        street();
        tower();
        snake();
        settings();
        editor();
    }

    static Pack example() { return *packs::loadPack(":/examples/regalo.paquete"); }

private:
    void stopAt(const QString& name, QWidget* window = nullptr)
    {
        QTest::qWait(20);
        m_stop(name, window ? *window : *m_app.window);
    }

    void stopAtEnding(const QString& name)
    {
        if (!QTest::qWaitFor([this] { return !m_app.overlayTitle().isEmpty(); }, 30000))
            qFatal("There was no %s", qPrintable(name));
        stopAt(name);
    }

    void openReplay(const Replay& replay)
    {
        m_app.reach<ReplayScreen>(
            [&] { m_app.open(writeFile(pathOf(Folder::Data) + "/tour", files::serialize(replay))); });
    }

    void menusOf(Game game)
    {
        m_app.navigator().showMenu();
        if (game == Game::Halloween)
            stopAt("menu");
        m_app.services().settings.set({"snake/mode", 0, 0, 0}, 2);
        m_app.services().settings.set({"tower/mode", 0, 0, 0}, 0);
        m_app.reach<Lobby>([&] { m_app.click(gameNames[game]); });
        stopAt("lobby-" + QString(gameNames[game]));
        m_app.reach<Explanation>([&] { m_app.click("explanation"); });
        stopAt("explanation-" + QString(gameNames[game]));
        if (m_app.shown("more")) {
            m_app.click("more");
            stopAt("explanation-more-" + QString(gameNames[game]));
        }
        if (!campaignOf(game).empty()) {
            m_app.navigator().showLibrary(game);
            stopAt("library-" + QString(gameNames[game]));
        }
        openReplay(moduleOf(game).demo());
        stopAt("replay-" + QString(gameNames[game]));
    }

    void sharing()
    {
        m_app.reach<SavedGameList>([this] { m_app.navigator().showSavedGames(); });
        stopAt("saved-games");
        const snake::Recording run{std::get<snake::Map>(sentryMap()), *snake::movesFromText("rrr")};
        m_app.reach<RunOffer>([&] {
            m_app.navigator().sharing().paste(files::shareCodeOf(files::SharedRun{run, run.map, true}));
        });
        stopAt("run-offer");

        Pack pack;
        pack.entries = {sentryMap()};
        m_app.reach<CampaignPage>([&] { m_app.navigator().sharing().paste(files::shareCodeOf(pack)); });
        stopAt("pack-offer");
        m_app.reach<GameScreen>([this] { m_app.click("continue"); });
        App::walk("rrr");
        m_app.reach<CampaignEnding>([this] { m_app.click("offer"); });
        stopAt("ending-pack");
        m_app.click("report");
        auto* report = m_app.window->findChild<ReportDialog*>();
        stopAt("report", report);
        report->close();
        m_app.window->activateWindow();

        m_app.reach<CampaignPage>(
            [this] { m_app.navigator().sharing().paste(files::shareCodeOf(example())); });
        stopAt("present");
        m_app.reach<StoryScreen>([this] { m_app.click("continue"); });
        stopAt("story");
    }

    void halloween()
    {
        m_app.start({Game::Halloween});
        App::tap({Qt::Key_T, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Left,
                  Qt::Key_Left, Qt::Key_Left, Qt::Key_C});
        stopAt("halloween");
        App::tap({Qt::Key_C, Qt::Key_Escape});
        stopAt("pause");
        App::tap(Qt::Key_Escape);
        for (int i = 0; i < 20; ++i)
            App::tap({Qt::Key_Left, Qt::Key_Right});
        stopAtEnding("ending-halloween");
    }

    void street()
    {
        m_app.navigator().showLibrary(Game::Halloween);
        m_app.reachPastStory<GameScreen>([this] { m_app.click("continue"); });
        App::tap({Qt::Key_Up, Qt::Key_Right});
        stopAt("street");
        App::tap({Qt::Key_Z, Qt::Key_Z, Qt::Key_Right, Qt::Key_Right, Qt::Key_Up, Qt::Key_Right,
                  Qt::Key_Right, Qt::Key_Right});
        stopAtEnding("ending-street");
    }

    void tower()
    {
        m_app.start({Game::Tower, 1, 3});
        stopAt("countdown");

        // A best of three against a bot, taken up one step from the gold door with an item in effect.
        using enum tower::Action;
        using enum tower::Item;
        const tower::Recording almost{
            {std::get<tower::Tower>(shortTower()), {{{Haste, Slow, Reveal}, {Invert, Freeze}}}},
            32,
            {{1, tower::Mario, UseItem},
             {1, tower::Mario, Enter},
             {31, tower::Mario, Right},
             {32, tower::Luigi, UseItem}}};
        const tower::Match match{{std::nullopt, tower::BotLevel::Easy}, {3}};
        leaveSaved(m_app.services().savedGames, {almost, match.toTerms()});
        m_app.navigator().showMenu();
        m_app.reach<GameScreen>([this] { m_app.click("continue-tower"); });
        std::ignore = QTest::qWaitFor([this] { return !m_app.shown("countdown"); }, 30000);
        App::tap(Qt::Key_W);
        stopAt("tower");
        stopAtEnding("ending-tower");
    }

    void snake()
    {
        m_app.reach<GameScreen>([this] {
            m_app.navigator().quickStart({Game::Snake, 3, 1, snake::Classic::MetalGear});
        });
        stopAt("snake");
        while (m_app.session<snake::MissionSession>().mission().status() == snake::Status::Playing)
            App::walk("ullddrr");
        stopAtEnding("ending-capture");

        m_app.play(*files::loadLevel(dataPath("frozen/v2.mapa")));
        App::tap({Qt::Key_Q, Qt::Key_Right});
        stopAt("snake-props");

        m_app.start({Game::Snake, 3});
        App::tap(Qt::Key_H);
        std::ignore = QTest::qWaitFor(
            [this] { return m_app.screen<GameScreen>()->session().challenge().help.hints == 1; });
        App::walk(snake::toText(snake::solve(m_app.session<snake::MissionSession>().mission().map()).moves));
        stopAtEnding("ending-snake");

        m_app.navigator().showMenu();
        m_app.reach<GameScreen>([this] { m_app.click("today-daily"); });
        App::walk(snake::toText(snake::solve(m_app.session<snake::MissionSession>().mission().map()).moves));
        stopAtEnding("ending-daily");
        m_app.reach<BoastScreen>([this] { m_app.click("boast"); });
        stopAt("boast");
    }

    void settings()
    {
        m_app.window->showSettings();
        auto* dialog = m_app.shown<QDialog>({});
        stopAt("settings", dialog);
        dialog->findChild<QTabWidget*>()->setCurrentIndex(1);
        stopAt("settings-keys", dialog);
        dialog->close();
    }

    void editor()
    {
        editor::EditorWindow& window = m_app.windows->showEditor();
        window.resize(960, 540);
        stopAt("editor-start", &window);
        for (const Game game : gameNames.values()) {
            window.openCopy(campaignOf(game).back().load());
            QTest::qWait(600);
            stopAt("editor-" + QString(gameNames[game]), &window);
        }
        window.openCopy(Campaign::builtIn(Game::Snake)->copyToEdit(), 1);
        QTest::qWait(600);
        stopAt("editor-pack", &window);
        std::ignore = packs::keep(reportOn(example(), "Lu", {{0, {.tries = 3, .caught = {{{2, 2}, 3}}}}}));
        window.openCopy(example());
        for (const auto& [page, name] : {std::pair(1, "editor-look"),
                                         {2, "editor-story"},
                                         {3, "editor-languages"},
                                         {4, "editor-players"}}) {
            window.findChild<editor::Workspace*>()
                ->current()
                ->findChild<QTabBar*>("packPages")
                ->setCurrentIndex(page);
            stopAt(name, &window);
        }
    }

    App& m_app;
    Stop m_stop;
};

} // namespace puertas::test
