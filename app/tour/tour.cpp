#include "app/tour/tour.h"

#include "app/games/snake/missionsession.h"
#include "app/games/tower/match.h"
#include "app/session/replayscreen.h"
#include "app/tour/pilot.h"
#include "app/window/appwindows.h"
#include "app/window/library/campaignending.h"
#include "app/window/library/campaignpage.h"
#include "app/window/library/runoffer.h"
#include "app/window/library/storyscreen.h"
#include "app/window/menus/boastscreen.h"
#include "app/window/menus/explanation.h"
#include "app/window/menus/hatstand.h"
#include "app/window/menus/lobby.h"
#include "app/window/menus/savedgamelist.h"
#include "editor/window/editorwindow.h"
#include "editor/window/workspace.h"
#include "model/files/content.h"
#include "model/packs/collection.h"
#include "model/packs/feedback.h"
#include "model/rules/snake/solver/solver.h"
#include "resources/dialogs/screenfit.h"

#include <QAbstractButton>
#include <QDialog>
#include <QMenuBar>
#include <QStackedWidget>
#include <QTabBar>

using namespace std::chrono_literals;

namespace puertas {
namespace {

class Tour : private Pilot {
public:
    Tour(AppWindows& windows, const TourStop& stop)
        : Pilot(windows.showPlayWindow()), m_windows(windows), m_play(windows.showPlayWindow()),
          m_navigator(m_play.navigator()), m_stop(stop)
    {
    }

    void run()
    {
        m_play.resize(smallestWindow);
        frontDoor();
        for (const Game game : gameNames.values())
            menusOf(game);
        sharing();
        night();
        street();
        race();
        mission();
        dialogsOfPlayWindow();
        editor();
    }

private:
    void stopAt(const QString& name, QWidget* window = nullptr) const
    {
        pause(20ms);
        m_stop(name, window ? *window : m_play);
    }

    void stopAtEnding(const QString& name) const
    {
        waitUntil([this] { return shown("overlayTitle") != nullptr; });
        stopAt("ending-" + name);
    }

    /// Each of its tabs, if it has several. Then it is closed.
    void stopAtDialog(const QString& name, QWidget& window) const
    {
        QDialog* dialog = nullptr;
        waitUntil([&] {
            for (QDialog* each : window.findChildren<QDialog*>())
                dialog = each->isVisible() ? each : dialog;
            return dialog != nullptr;
        });
        auto* tabs = dialog->findChild<QTabBar*>();
        tabs ? stopAtTabs(name, *tabs) : stopAt(name, dialog);
        dialog->close();
        window.activateWindow();
    }

    void stopAtCommand(const QString& name, QMainWindow& window) const
    {
        for (const QAction* title : window.menuBar()->actions())
            for (QAction* action : title->menu()->actions())
                if (action->objectName() == name)
                    action->trigger();
        stopAtDialog(name, window);
    }

    void stopAtTabs(const QString& name, QTabBar& tabs) const
    {
        for (int tab = 0; tab < tabs.count(); ++tab) {
            tabs.setCurrentIndex(tab);
            stopAt(name + '-' + QString::number(tab + 1), tabs.window());
        }
    }

    void stopAtMenus(const QString& name, QMainWindow& window) const
    {
        for (int number = 1; const QAction* title : window.menuBar()->actions()) {
            title->menu()->popup(window.pos());
            stopAt(name + '-' + QString::number(number++), title->menu());
            title->menu()->close();
        }
    }

    template <typename KindOfScreen>
    void open(const files::Content& content) const
    {
        const QByteArray bytes = std::visit([](const auto& each) { return files::serialize(each); }, content);
        reach<KindOfScreen>([&] { m_navigator.sharing().open("tour", bytes, 1); });
    }

    void leaveSaved(SavedGame saved) const
    {
        SavedGames& games = m_windows.services().savedGames;
        const SavedGames::SlotPtr slot = games.newSlot(saved.replay);
        games.keep(slot, std::move(saved));
    }

    const snake::Mission& missionOnScreen() const
    {
        return static_cast<const snake::MissionSession&>(m_navigator.gameScreen()->session()).mission();
    }

    void winMission() const { walk(snake::toText(snake::solve(missionOnScreen().map()).moves)); }

    void frontDoor() const
    {
        m_navigator.showIntro();
        stopAt("intro");
        leaveSaved({moduleOf(Game::Halloween).demo(), {}});
        m_navigator.showMenu();
        stopAt("menu");
        reach<HatStand>([this] { click("hats"); });
        stopAt("hats");
        m_navigator.showLibrary(std::nullopt);
        stopAt("my-levels");
        reach<SavedGameList>([this] { m_navigator.showSavedGames(); });
        stopAt("saved-games");
    }

    void menusOf(Game game) const
    {
        const QString name = gameNames[game];
        m_navigator.showMenu();
        const Lobby& lobby = reach<Lobby>([&] { click(name); });
        for (int number = 1; QAbstractButton * mode : lobby.findChildren<QAbstractButton*>("mode")) {
            mode->click();
            stopAt(name + "-mode-" + QString::number(number++));
        }
        auto* pages = reach<Explanation>([this] { click("explanation"); }).findChild<QStackedWidget*>();
        for (int page = 0; page < pages->count(); ++page) {
            pages->setCurrentIndex(page);
            stopAt(name + "-rules-" + QString::number(page + 1));
        }
        m_navigator.showLibrary(game);
        stopAt(name + "-map");
        open<ReplayScreen>(moduleOf(game).demo());
        stopAt(name + "-replay");
    }

    void sharing() const
    {
        const auto run = std::get<snake::Recording>(moduleOf(Game::Snake).demo());
        reach<RunOffer>([&] {
            m_navigator.sharing().paste(files::shareCodeOf(files::SharedRun{run, run.map, true}));
        });
        stopAt("shared-run");

        Pack pack;
        pack.entries = {campaignOf(Game::Snake).front().load()};
        open<CampaignPage>(pack);
        stopAt("pack");
        reach<GameScreen>([this] { click("continue"); });
        winMission();
        reach<CampaignEnding>([this] { click("offer"); });
        stopAt("ending-pack");
        click("report");
        stopAtDialog("report", m_play);

        open<CampaignPage>(m_example);
        stopAt("present");
    }

    void night() const
    {
        reach<GameScreen>([this] { m_navigator.quickStart({Game::Halloween}); });
        press({Qt::Key_T, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Left,
               Qt::Key_Left, Qt::Key_Left, Qt::Key_C});
        stopAt("night");
        press({Qt::Key_C, Qt::Key_Escape});
        stopAt("pause");
        press({Qt::Key_Escape});
        for (int visit = 0; visit < 20; ++visit)
            press({Qt::Key_Left, Qt::Key_Right});
        stopAtEnding("night");
    }

    void street() const
    {
        m_navigator.showLibrary(Game::Halloween);
        reach<StoryScreen>([this] { click("continue"); });
        stopAt("story");
        while (!m_navigator.gameScreen())
            reach<Screen>([this] { press({Qt::Key_Escape}); });
        press({Qt::Key_Up, Qt::Key_Right});
        stopAt("street");
        press({Qt::Key_Z, Qt::Key_Z, Qt::Key_Right, Qt::Key_Right, Qt::Key_Up, Qt::Key_Right, Qt::Key_Right,
               Qt::Key_Right});
        stopAtEnding("street");
        open<GameScreen>(campaignOf(Game::Halloween).back().load());
        stopAt("street-last");
    }

    void race() const
    {
        open<GameScreen>(campaignOf(Game::Tower).back().load());
        stopAt("countdown");

        // A best of three between two bots, taken up half a second before its first race ends.
        auto almost = std::get<tower::Recording>(moduleOf(Game::Tower).demo());
        almost.ticks -= tower::ticksPerSecond / 2;
        std::erase_if(almost.inputs, [&](const tower::Input& input) { return input.tick > almost.ticks; });
        leaveSaved({almost, tower::Match{{tower::BotLevel::Normal, tower::BotLevel::Normal}, {3}}.toTerms()});
        m_navigator.showMenu();
        reach<GameScreen>([this] { click("continue-tower"); });
        waitUntil([this] { return !shown("countdown"); });
        stopAt("race");
        stopAtEnding("race");
    }

    void mission() const
    {
        reach<GameScreen>([this] { m_navigator.quickStart({Game::Snake, 3, 1, snake::Classic::MetalGear}); });
        stopAt("mission");
        while (missionOnScreen().status() == snake::Status::Playing)
            walk("ullddrr");
        stopAtEnding("capture");

        open<GameScreen>(campaignOf(Game::Snake).back().load());
        press({Qt::Key_Q, Qt::Key_Right});
        stopAt("planning");

        const GameScreen& hinted = reach<GameScreen>([this] { m_navigator.quickStart({Game::Snake, 3}); });
        press({Qt::Key_H, Qt::Key_H}); // The first only offers it.
        waitUntil([&] { return hinted.session().challenge().help.hints > 0; });
        winMission();
        stopAtEnding("mission");

        m_navigator.showMenu();
        reach<GameScreen>([this] { click("today-daily"); });
        winMission();
        stopAtEnding("daily");
        reach<BoastScreen>([this] { click("boast"); });
        stopAt("daily-result");
    }

    void dialogsOfPlayWindow() const
    {
        stopAtMenus("menu-bar", m_play);
        stopAtCommand("settings", m_play);
        stopAtCommand("manual", m_play);
    }

    void editor() const
    {
        editor::EditorWindow& window = m_windows.showEditor();
        editor::Workspace& workspace = *window.findChild<editor::Workspace*>();
        const auto openAlone = [&](const Work& work) {
            if (workspace.current())
                workspace.drop(*workspace.current());
            window.openCopy(work);
            pause(600ms); // For its analysis.
        };
        window.resize(smallestWindow);
        stopAt("editor-start", &window);
        for (const Game game : gameNames.values()) {
            openAlone(campaignOf(game).back().load());
            stopAt("editor-" + QString(gameNames[game]), &window);
        }
        stopAtMenus("editor-menu-bar", window);
        stopAtCommand("resize", window);
        stopAtCommand("shortcuts", window);

        const Effort effort{.tries = 3, .caught = {{{2, 2}, 3}}};
        std::ignore = packs::keep(Report{1,
                                         "Lu",
                                         QDateTime::currentDateTime(),
                                         packs::digested(packs::outlineOf(m_example)),
                                         {{0, effort}}});
        openAlone(m_example);
        stopAtTabs("editor-pack", *workspace.current()->findChild<QTabBar*>("packPages"));
    }

    AppWindows& m_windows;
    PlayWindow& m_play;
    Navigator& m_navigator;
    const TourStop& m_stop;
    const Pack m_example = *packs::loadPack(":/examples/regalo.paquete");
};

} // namespace

std::optional<Failure> tourScreens(AppWindows& windows, const TourStop& stop)
try {
    Tour(windows, stop).run();
    return std::nullopt;
} catch (const Failure& failure) {
    return failure;
}

} // namespace puertas
