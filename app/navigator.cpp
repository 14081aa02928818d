#include "app/navigator.h"

#include "app/game/replayscreen.h"
#include "app/menu/explanation.h"
#include "app/menu/intro.h"
#include "app/menu/library.h"
#include "app/menu/lobby.h"
#include "app/menu/mainmenu.h"
#include "app/services.h"
#include "app/ui/stage.h"
#include "model/files/content.h"
#include "model/files/disk.h"
#include "resources/folders.h"

#include <QDir>

namespace puertas {

Navigator::Navigator(Stage& stage, Services& services) : m_stage(stage), m_services(services) {}

GameScreen* Navigator::gameScreen() const
{
    return qobject_cast<GameScreen*>(m_stage.current());
}

std::optional<Replay> Navigator::recording() const
{
    if (const GameScreen* game = gameScreen())
        return game->session().recording();
    if (const auto* replay = qobject_cast<ReplayScreen*>(m_stage.current()))
        return replay->replay();
    return std::nullopt;
}

void Navigator::stopPreparing()
{
    m_preparation.cancel();
    m_stage.setBusy(false);
}

template <typename KindOfScreen, typename... Arguments>
KindOfScreen* Navigator::present(const WayBack& back, Arguments&&... arguments)
{
    stopPreparing();
    if (GameScreen* game = gameScreen())
        game->keeper().keep();
    auto* screen = new KindOfScreen(std::forward<Arguments>(arguments)...);
    if (back)
        connect(screen, &Screen::dismissed, this, back);
    m_stage.present(screen);
    emit screenChanged();
    return screen;
}

template <typename Work, typename Deliver>
void Navigator::prepare(Work work, Deliver deliver)
{
    m_stage.setBusy(true);
    m_preparation.start(std::move(work), [this, deliver, wasActive = m_stage.isActiveWindow()](auto result) {
        deliver(std::move(result));
        if (GameScreen* game = gameScreen(); game && wasActive && !m_stage.isActiveWindow())
            game->loseAttention();
        m_stage.setBusy(m_preparation.isRunning());
        const bool hasNowhereToStay = !m_stage.current() || qobject_cast<Intro*>(m_stage.current());
        if (hasNowhereToStay && !m_preparation.isRunning())
            showMenu();
    });
}

void Navigator::playMenuTune()
{
    m_services.audio.playTune({"menu"});
    m_services.audio.setPaused(false);
}

void Navigator::showIntro()
{
    present<Intro>([this] {
        if (!m_preparation.isRunning())
            showMenu();
    });
    playMenuTune();
}

void Navigator::showMenu(std::optional<Game> focused)
{
    auto* menu = present<MainMenu>({}, m_services.savedGames, focused);
    connect(menu, &MainMenu::gameChosen, this, &Navigator::showLobby);
    connect(menu, &MainMenu::continueChosen, this, &Navigator::continueGame);
    connect(menu, &MainMenu::libraryChosen, this, [this] {
        const bool hasOwnLevels = !QDir(pathOf(Folder::Levels)).isEmpty(QDir::Files);
        showLibrary(hasOwnLevels ? std::nullopt : std::optional(Game::Snake));
    });
    connect(menu, &MainMenu::editorChosen, this, &Navigator::editorRequested);
    connect(menu, &MainMenu::settingsChosen, this, &Navigator::settingsRequested);
    connect(menu, &MainMenu::quitChosen, this, &Navigator::quitRequested);
    playMenuTune();
}

void Navigator::showLobby(Game game)
{
    const WayBack toMenu = [this, game] { showMenu(game); };
    auto* lobby = present<Lobby>(toMenu, game, m_services);
    connect(lobby, &Lobby::planChosen, this,
            [this, toMenu](const PlanPtr& plan) { play(plan, Purpose::Play, toMenu); });
    connect(lobby, &Lobby::explanationChosen, this, &Navigator::showExplanation);
    connect(lobby, &Lobby::continueChosen, this, [this, game] { continueGame(game); });
    connect(lobby, &Lobby::levelsChosen, this, [this, game] { showLibrary(game); });
    playMenuTune();
}

void Navigator::showExplanation(const PlanPtr& plan)
{
    const Game game = plan->game();
    auto* explanation = present<Explanation>([this, game] { showLobby(game); }, game);
    connect(explanation, &Explanation::playChosen, this,
            [this, plan, game] { play(plan, Purpose::Play, [this, game] { showMenu(game); }); });
}

void Navigator::showLibrary(std::optional<Game> campaign)
{
    auto* library = present<Library>([this, campaign] { showMenu(campaign); }, campaign, m_services.progress);
    connect(library, &Library::playChosen, this, [this](const LevelShelf::Entry& entry) {
        if (const CampaignLevel* level = entry.builtIn)
            play(moduleOf(level->game).planFor(*level, m_services), Purpose::Play,
                 [this, level] { showLibrary(level->game); });
        else
            openWith(entry.path, freshSeed(), [this] { showLibrary(std::nullopt); });
    });
    connect(library, &Library::editChosen, this, [this](const LevelShelf::Entry& entry) {
        if (entry.builtIn)
            emit editCopyRequested(entry.builtIn->load());
        else
            emit editRequested(entry.path);
    });
    playMenuTune();
}

void Navigator::quickStart(const QuickStart& request)
{
    play(moduleOf(request.game).quickStart(request), Purpose::Play,
         [this, game = request.game] { showMenu(game); });
}

void Navigator::open(const QString& path, std::optional<Seed> seed)
{
    openWith(path, seed.value_or(freshSeed()), [this] { showMenu(); });
}

void Navigator::openWith(const QString& path, Seed seed, const WayBack& back)
{
    struct Opened {
        Result<files::Content> content;
        std::optional<Failure> errors;
    };
    const auto read = [path](const IsCancelled&) {
        Opened opened{files::load(path), {}};
        if (const Level* level = opened.content ? std::get_if<Level>(&*opened.content) : nullptr)
            opened.errors = whyUnplayable(*level);
        return opened;
    };
    prepare(read, [this, path, seed, back](const Opened& opened) {
        if (!opened.content)
            emit failed(tr("No se puede abrir el archivo."), opened.content.failure().message);
        else if (opened.errors)
            emit failed(tr("Este nivel no se puede jugar todavía. Podés arreglarlo en el editor."),
                        files::inFile(path, {'\n' + opened.errors->message}).message);
        else if (const Level* level = std::get_if<Level>(&*opened.content))
            play(moduleOf(gameOf(*level)).planFor(*level, seed, m_services), Purpose::Play, back);
        else
            watch(std::make_shared<SavedGame>(SavedGame{std::get<Replay>(*opened.content), {}}), false, back,
                  back);
    });
}

void Navigator::playTest(const Level& level)
{
    play(moduleOf(gameOf(level)).planFor(level, freshSeed(), m_services), Purpose::PlayTest, [this] {
        const Replay played = *recording();
        showMenu();
        emit playTestEnded(played);
    });
}

void Navigator::play(const PlanPtr& plan, Purpose purpose, const WayBack& back)
{
    const auto deal = [plan](const IsCancelled& isCancelled) -> Result<ReadyGame> {
        const Result<Replay> start = plan->deal(isCancelled);
        if (!start)
            return start.failure();
        return ReadyGame{plan, plan->catchUp(*start, isCancelled)};
    };
    prepare(deal, [this, purpose, back](const Result<ReadyGame>& game) {
        if (game)
            showGame(*game, purpose, back);
        else
            emit failed(tr("No se pudo armar la partida."), game.failure().message);
    });
}

Navigator::ReadyGame Navigator::resumed(const SavedGame& saved, const IsCancelled& isCancelled)
{
    const PlanPtr plan = moduleOf(gameOf(saved.replay)).resume(saved);
    return {plan, plan->catchUp(saved.replay, isCancelled)};
}

void Navigator::playOn(const SavedGamePtr& saved, bool ownsSavedGame, const WayBack& back)
{
    prepare([saved](const IsCancelled& isCancelled) { return resumed(*saved, isCancelled); },
            [this, ownsSavedGame, back](const ReadyGame& game) {
                GameScreen* screen = showGame(game, Purpose::Play, back);
                if (ownsSavedGame)
                    screen->keeper().adopt();
            });
}

GameScreen* Navigator::showGame(const ReadyGame& game, Purpose purpose, const WayBack& back)
{
    auto* screen = present<GameScreen>(back, game.plan, game.makeSession, purpose, m_services);
    connect(screen, &GameScreen::planChosen, this,
            [this, purpose, back](const PlanPtr& next) { play(next, purpose, back); });
    connect(screen, &GameScreen::replayRequested, this, [this, screen, back](const SavedGame& snapshot) {
        const auto played = std::make_shared<SavedGame>(snapshot);
        const bool owns = screen->hasSequel(); // The rest of a series is saved on the way to its replay.
        watch(played, owns, back, [this, played, owns, back] { playOn(played, owns, back); });
    });
    return screen;
}

void Navigator::continueGame(Game game)
{
    const auto read = [game, &savedGames =
                                 m_services.savedGames](const IsCancelled& isCancelled) -> Result<ReadyGame> {
        const Result<SavedGame> saved = savedGames.read(game);
        if (!saved)
            return saved.failure();
        return resumed(*saved, isCancelled);
    };
    prepare(read, [this, game](const Result<ReadyGame>& ready) {
        if (ready) {
            showGame(*ready, Purpose::Play, [this, game] { showMenu(game); })->keeper().adopt();
        } else {
            m_services.savedGames.setAside(game);
            showMenu(game);
        }
    });
}

void Navigator::watch(const SavedGamePtr& played, bool ownsSavedGame, const WayBack& back,
                      const WayBack& afterWatching)
{
    const auto load = [played](const IsCancelled& isCancelled) {
        return moduleOf(gameOf(played->replay)).load(played->replay, isCancelled);
    };
    prepare(load, [this, played, ownsSavedGame, back, afterWatching](const PlaybackMaker& makePlayback) {
        auto* screen = present<ReplayScreen>(afterWatching, played->replay, makePlayback, m_services);
        connect(screen, &ReplayScreen::saveRequested, this, &Navigator::saveReplayRequested);
        connect(screen, &ReplayScreen::takenOver, this,
                [this, plan = played->plan, ownsSavedGame, back](const Replay& soFar) {
                    playOn(std::make_shared<SavedGame>(SavedGame{soFar, plan}), ownsSavedGame, back);
                });
    });
}

} // namespace puertas
