#include "app/window/navigator.h"

#include "app/session/replayscreen.h"
#include "app/session/services.h"
#include "app/window/menus/explanation.h"
#include "app/window/menus/gamelist.h"
#include "app/window/menus/intro.h"
#include "app/window/menus/library.h"
#include "app/window/menus/lobby.h"
#include "app/window/menus/mainmenu.h"
#include "app/window/menus/savedgamelist.h"
#include "app/window/screenhost.h"
#include "model/files/content.h"
#include "model/files/disk.h"
#include "model/files/folders.h"

#include <QDir>

namespace puertas {

Navigator::Navigator(ScreenHost& host, Services& services) : m_host(host), m_services(services) {}

GameScreen* Navigator::gameScreen() const
{
    return qobject_cast<GameScreen*>(m_host.current());
}

std::optional<Replay> Navigator::recording() const
{
    if (const GameScreen* game = gameScreen())
        return game->session().recording();
    if (const auto* replay = qobject_cast<ReplayScreen*>(m_host.current()))
        return replay->replay();
    return std::nullopt;
}

void Navigator::stopPreparing()
{
    m_preparation.cancel();
    m_host.setBusy(false);
}

template <typename KindOfScreen, typename... Arguments>
KindOfScreen* Navigator::present(const WayBack& back, Arguments&&... arguments)
{
    stopPreparing();
    if (GameScreen* game = gameScreen())
        game->keeper().leave();
    auto* screen = new KindOfScreen(std::forward<Arguments>(arguments)...);
    if (back)
        connect(screen, &Screen::dismissed, this, back);
    m_host.present(screen);
    emit screenChanged();
    return screen;
}

template <typename Work, typename Deliver>
void Navigator::prepare(Work work, Deliver deliver)
{
    m_host.setBusy(true);
    m_preparation.start(std::move(work), [this, deliver, wasActive = m_host.isActiveWindow()](auto result) {
        deliver(std::move(result));
        if (GameScreen* game = gameScreen(); game && wasActive && !m_host.isActiveWindow())
            game->loseAttention();
        m_host.setBusy(m_preparation.isRunning());
        const bool hasNowhereToStay = !m_host.current() || qobject_cast<Intro*>(m_host.current());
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
    connect(menu, &MainMenu::continueChosen, this, &Navigator::continueLatest);
    connect(menu, &MainMenu::savedGamesChosen, this, &Navigator::showSavedGames);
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
    connect(lobby, &Lobby::gameRequested, this,
            [this, toMenu](const GameRequestPtr& request) { play(request, Purpose::Play, toMenu); });
    connect(lobby, &Lobby::explanationChosen, this, &Navigator::showExplanation);
    connect(lobby, &Lobby::continueChosen, this, [this, game] { continueLatest(game); });
    connect(lobby, &Lobby::levelsChosen, this, [this, game] { showLibrary(game); });
    playMenuTune();
}

void Navigator::showExplanation(const GameRequestPtr& request)
{
    const Game game = request->game();
    auto* explanation = present<Explanation>([this, game] { showLobby(game); }, game);
    connect(explanation, &Explanation::playChosen, this,
            [this, request, game] { play(request, Purpose::Play, [this, game] { showMenu(game); }); });
}

void Navigator::showLibrary(std::optional<Game> campaign)
{
    auto* library = present<Library>([this, campaign] { showMenu(campaign); }, campaign, m_services.progress);
    connect(library, &Library::playChosen, this, [this](const LevelShelf::Entry& entry) {
        if (const CampaignLevel* level = entry.builtIn)
            play(moduleOf(level->game).requestFor(*level, m_services), Purpose::Play,
                 [this, level] { showLibrary(level->game); });
        else
            openWith(entry.path, std::bind_front(files::readBytes, entry.path), freshSeed(),
                     [this] { showLibrary(std::nullopt); });
    });
    connect(library, &Library::editChosen, this, [this](const LevelShelf::Entry& entry) {
        if (entry.builtIn)
            emit editCopyRequested(entry.builtIn->load());
        else
            emit editRequested(entry.path);
    });
    playMenuTune();
}

void Navigator::showSavedGames()
{
    auto* list = present<SavedGameList>([this] { showMenu(); }, m_services.savedGames);
    connect(list, &SavedGameList::continueChosen, this, [this](const SavedGames::Entry& entry) {
        continueGame(entry, [this, entry] { showMenu(entry.game); });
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
    openWith(path, std::bind_front(files::readBytes, path), seed.value_or(freshSeed()),
             [this] { showMenu(); });
}

void Navigator::open(const QString& path, const Result<QByteArray>& bytes, std::optional<Seed> seed)
{
    openWith(
        path, [bytes] { return bytes; }, seed.value_or(freshSeed()), [this] { showMenu(); });
}

void Navigator::openWith(const QString& path, const std::function<Result<QByteArray>()>& read, Seed seed,
                         const WayBack& back)
{
    struct Opened {
        Result<files::Content> content;
        std::optional<Failure> errors;
    };
    const auto load = [path, read](const IsCancelled&) {
        Opened opened{files::load(path, read()), {}};
        if (const Level* level = opened.content ? std::get_if<Level>(&*opened.content) : nullptr)
            opened.errors = whyUnplayable(*level);
        return opened;
    };
    prepare(load, [this, path, seed, back](const Opened& opened) {
        const Level* level = opened.content ? std::get_if<Level>(&*opened.content) : nullptr;
        if (level)
            m_services.progress.inheritFor(*level);
        if (!opened.content)
            emit failed(tr("No se puede abrir el archivo."), opened.content.failure().message);
        else if (opened.errors)
            emit failed(tr("Este nivel no se puede jugar todavía. Podés arreglarlo en el editor."),
                        files::inFile(path, {'\n' + opened.errors->message}).message);
        else if (level)
            play(moduleOf(gameOf(*level)).requestFor(*level, seed, m_services), Purpose::Play, back,
                 opened.content.remark());
        else
            watch(std::make_shared<Detour>(Detour{{std::get<Replay>(*opened.content), {}}, back}));
    });
}

void Navigator::playTest(const Level& level)
{
    play(moduleOf(gameOf(level)).requestFor(level, freshSeed(), m_services), Purpose::PlayTest, [this] {
        const Replay played = *recording();
        showMenu();
        emit playTestEnded(played);
    });
}

void Navigator::play(const GameRequestPtr& request, Purpose purpose, const WayBack& back,
                     const QString& remark)
{
    const auto deal = [request](const IsCancelled& isCancelled) -> Result<ReadyGame> {
        const Result<Replay> start = request->deal(isCancelled);
        if (!start)
            return start.failure();
        return ReadyGame{request, request->catchUp(*start, isCancelled)};
    };
    prepare(deal, [this, purpose, back, remark](const Result<ReadyGame>& game) {
        if (!game)
            emit failed(tr("No se pudo armar la partida."), game.failure().message);
        else if (GameScreen* screen = showGame(*game, purpose, back); !remark.isEmpty())
            screen->tell(remark);
    });
}

Navigator::ReadyGame Navigator::resumed(const SavedGame& saved, const IsCancelled& isCancelled)
{
    const GameRequestPtr request = moduleOf(gameOf(saved.replay)).resume(saved);
    return {request, request->catchUp(saved.replay, isCancelled)};
}

void Navigator::playOn(const DetourPtr& detour)
{
    prepare([detour](const IsCancelled& isCancelled) { return resumed(detour->game, isCancelled); },
            [this, detour](const ReadyGame& game) {
                showGame(game, Purpose::Play, detour->wayOut, detour->slot);
            });
}

GameScreen* Navigator::showGame(const ReadyGame& game, Purpose purpose, const WayBack& back,
                                const SavedGames::SlotPtr& slot)
{
    auto* screen = present<GameScreen>(back, moduleOf(game.request->game()), game.request, game.makeSession,
                                       purpose, slot, m_services);
    connect(screen, &GameScreen::gameRequested, this,
            [this, purpose, back](const GameRequestPtr& next) { play(next, purpose, back); });
    connect(screen, &GameScreen::replayRequested, this, [this, screen, back](const SavedGame& snapshot) {
        watch(std::make_shared<Detour>(Detour{
            .game = snapshot, .wayOut = back, .cameFromEnding = true, .slot = screen->keeper().slot()}));
    });
    return screen;
}

void Navigator::continueLatest(Game game)
{
    if (const std::optional<SavedGames::Entry> entry = m_services.savedGames.latest(game))
        continueGame(*entry, [this, game] { showMenu(game); });
    else
        showMenu(game); // Another running copy has finished it.
}

void Navigator::continueGame(const SavedGames::Entry& entry, const WayBack& back)
{
    const auto reading = m_services.savedGames.read(entry.path);
    const auto resume = [reading](const IsCancelled& isCancelled) -> Result<ReadyGame> {
        const Result<SavedGame>& saved = reading.get();
        if (!saved)
            return saved.failure();
        return resumed(*saved, isCancelled);
    };
    prepare(resume, [this, entry, reading, back](const Result<ReadyGame>& ready) {
        if (ready) {
            showGame(*ready, Purpose::Play, back, m_services.savedGames.slotOf(entry.path, *reading.get()));
        } else {
            m_services.savedGames.setAsideIfDamaged(entry.path, ready.failure());
            back();
        }
    });
}

void Navigator::watch(const DetourPtr& detour)
{
    const auto load = [detour](const IsCancelled& isCancelled) {
        const Replay& replay = detour->game.replay;
        return moduleOf(gameOf(replay)).load(replay, isCancelled);
    };
    prepare(load, [this, detour](const PlaybackMaker& makePlayback) { showReplay(detour, makePlayback); });
}

void Navigator::showReplay(const DetourPtr& detour, const PlaybackMaker& makePlayback)
{
    const Replay& replay = detour->game.replay;
    auto* screen = present<ReplayScreen>([this, detour] { leaveReplay(detour); }, moduleOf(gameOf(replay)),
                                         replay, makePlayback, m_services);
    connect(screen, &ReplayScreen::saveRequested, this, &Navigator::saveReplayRequested);
    connect(screen, &ReplayScreen::takenOver, this,
            [this, detour](const Replay& soFar) { takeOver(*detour, soFar); });
}

void Navigator::leaveReplay(const DetourPtr& detour)
{
    if (detour->cameFromEnding)
        playOn(detour); // A game that has ended shows its ending as soon as it is resumed.
    else
        detour->wayOut();
}

void Navigator::takeOver(const Detour& watched, const Replay& soFar)
{
    const auto detour = std::make_shared<Detour>(watched);
    detour->game.replay = soFar;
    playOn(detour);
}

} // namespace puertas
