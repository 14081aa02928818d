#include "app/window/navigator.h"

#include "app/session/gamemodule.h"
#include "app/session/replayscreen.h"
#include "app/session/services.h"
#include "app/window/library/campaignending.h"
#include "app/window/library/campaignpage.h"
#include "app/window/menus/explanation.h"
#include "app/window/menus/hatstand.h"
#include "app/window/menus/intro.h"
#include "app/window/menus/mainmenu.h"
#include "app/window/menus/savedgamelist.h"
#include "model/packs/collection.h"

namespace puertas {

Navigator::Navigator(ScreenHost& host, Services& services) : m_services(services), m_screens(host)
{
    connect(&m_screens, &ScreenSwitch::changed, this, [this] {
        if (!gameScreen() && !m_screens.current<ReplayScreen>()) {
            m_services.audio.playTune(tuneIn(Art::of(*m_screens.current<Screen>()).skin, {"menu"}));
            m_services.audio.setPaused(false);
        }
        emit screenChanged();
    });
    connect(&m_screens, &ScreenSwitch::settled, this, [this] {
        if (!m_screens.current<Screen>() || m_screens.current<Intro>()) // There is nowhere to stay.
            showMenu();
    });
    connect(&m_games, &GameFlow::failed, this, &Navigator::failed);
    connect(&m_games, &GameFlow::saveReplayRequested, this, &Navigator::saveReplayRequested);
    connect(&m_games, &GameFlow::clipRequested, this, &Navigator::clipRequested);
    connect(&m_sharing, &Sharing::failed, this, &Navigator::failed);
    connect(&m_sharing, &Sharing::packOpened, this,
            [this](const CampaignPtr& pack, const WayBack& back, const QString& remark) {
                showCampaign(pack, {}, back, remark);
            });
    connect(&m_games, &GameFlow::editRequested, this, &Navigator::editLevel);
    connect(&m_games, &GameFlow::levelsReached, this, &Navigator::showLevelsAfter);
    connect(&m_games, &GameFlow::campaignEnded, this, &Navigator::showCampaignEnding);
}

std::optional<Replay> Navigator::recording() const
{
    const std::optional<GameFlow::OnScreen> showing = m_games.showing();
    return showing ? std::optional(showing->attempt.replay) : std::nullopt;
}

void Navigator::showIntro()
{
    m_screens.present<Intro>([this] {
        if (!m_screens.isPreparing())
            showMenu();
    });
}

void Navigator::showMenu(std::optional<Game> focused)
{
    const WayBack toMenu = [this] { showMenu(); };
    auto* menu = m_screens.present<MainMenu>({}, m_services, focused);
    connect(menu, &MainMenu::gameChosen, this, &Navigator::showLobby);
    connect(menu, &MainMenu::continueChosen, this, &Navigator::continueGame);
    connect(menu, &MainMenu::dailyChosen, this, [this](const Challenge& daily) { play(daily.game, daily); });
    connect(menu, &MainMenu::packChosen, this,
            [this, toMenu](const CampaignPtr& pack) { showCampaign(pack, {}, toMenu); });
    connect(menu, &MainMenu::pasteChosen, &m_sharing, &Sharing::pasteClipboard);
    connect(menu, &MainMenu::savedGamesChosen, this, &Navigator::showSavedGames);
    connect(menu, &MainMenu::libraryChosen, this, [this] { showLibrary(std::nullopt); });
    connect(menu, &MainMenu::hatsChosen, this, [this, toMenu] { showHats(toMenu); });
    connect(menu, &MainMenu::editorChosen, this, &Navigator::editorRequested);
    connect(menu, &MainMenu::settingsChosen, this, &Navigator::settingsRequested);
    connect(menu, &MainMenu::quitChosen, this, &Navigator::quitRequested);
}

void Navigator::showLobby(Game game)
{
    auto* lobby = m_screens.present<Lobby>([this, game] { showMenu(game); }, game, m_services,
                                           m_games.artOf(nullptr, {}));
    connect(lobby, &Lobby::playChosen, this,
            [this, game](const Lobby::Choice& choice) { play(game, choice); });
    connect(lobby, &Lobby::explanationChosen, this,
            [this, game](const Lobby::Choice& choice) { showExplanation(game, choice); });
    connect(lobby, &Lobby::continueChosen, this, &Navigator::continueGame);
    connect(lobby, &Lobby::levelsChosen, this,
            [this, game] { showCampaign(Campaign::builtIn(game), {}, [this, game] { showLobby(game); }); });
}

void Navigator::showExplanation(Game game, const Lobby::Choice& choice)
{
    auto* explanation = m_screens.present<Explanation>([this, game] { showLobby(game); }, game);
    connect(explanation, &Explanation::playChosen, this, [this, game, choice] { play(game, choice); });
}

void Navigator::showHats(const WayBack& back)
{
    m_screens.present<HatStand>(back, m_services.settings, m_services.progress);
}

void Navigator::showSavedGames()
{
    auto* list = m_screens.present<SavedGameList>([this] { showMenu(); }, m_services.savedGames);
    connect(list, &SavedGameList::continueChosen, this, &Navigator::continueGame);
}

void Navigator::play(Game game, const Lobby::Choice& choice)
{
    std::visit([&](const auto& chosen) { m_games.play(chosen, {[this, game] { showMenu(game); }}); }, choice);
}

void Navigator::continueGame(const SavedGames::Entry& entry)
{
    const WayBack toMenu = [this, game = entry.game] { showMenu(game); };
    if (std::ranges::count(m_services.savedGames.list(), entry.path, &SavedGames::Entry::path) > 0)
        m_games.continueGame(entry, toMenu);
    else
        toMenu(); // Another running copy has finished it.
}

void Navigator::quickStart(const QuickStart& request)
{
    play(request.game, moduleOf(request.game).quickStart(request));
}

void Navigator::showLibrary(std::optional<Game> campaign)
{
    const WayBack toMenu = [this, campaign] { showMenu(campaign); };
    if (campaign)
        showCampaign(Campaign::builtIn(*campaign), {}, toMenu);
    else
        showFolder({}, toMenu);
}

void Navigator::showFolder(const Library::Place& place, const WayBack& back)
{
    auto* library = m_screens.present<Library>(back, place, m_services.progress);
    const auto wayHere = [this, library, back]() -> WayBack {
        return [this, here = library->place(), back] { showFolder(here, back); };
    };
    connect(library, &Library::playChosen, this,
            [this, wayHere](const LevelShelf::Entry& entry) { m_sharing.open(entry.path, {}, wayHere()); });
    connect(library, &Library::folderChosen, this,
            [this, wayHere](const Library::Place& inner) { showFolder(inner, wayHere()); });
    connect(library, &Library::campaignChosen, this,
            [this, wayHere](const CampaignPtr& campaign) { showCampaign(campaign, {}, wayHere()); });
    connect(library, &Library::editChosen, this, [this](const LevelShelf::Entry& entry) {
        if (entry.pack && entry.pack->origin() == Campaign::Origin::Installed)
            emit editCopyRequested(entry.pack->copyToEdit(), 0);
        else
            emit editRequested(entry.path);
    });
    connect(library, &Library::editorChosen, this, &Navigator::editorRequested);
    connect(library, &Library::pasteChosen, &m_sharing, &Sharing::pasteClipboard);
    connect(library, &Library::codeChosen, &m_sharing, &Sharing::copyCode);
}

void Navigator::showCampaign(const CampaignPtr& campaign, std::optional<int> index, const WayBack& back,
                             const QString& remark)
{
    const auto findInstalled = [campaign](const IsCancelled&) { return Campaign::find(campaign->id()); };
    const auto show = [this, campaign, index, back, remark](const CampaignPtr& installed) {
        const CampaignPtr shown = installed && installed->pack() == campaign->pack() ? installed : campaign;
        if (installed)
            m_services.progress.remember(installed);
        auto* page = m_screens.present<CampaignPage>(
            back, shown, installed ? std::optional(installed->pack().edition) : std::nullopt, index,
            m_services.progress, m_games.artOf(shown.get(), {}));
        const auto toPage = [this, shown, back](std::optional<int> index) -> WayBack {
            return [=, this] { showCampaign(shown, index, back); };
        };
        const GameFlow::Visit visit{.wayOut = back, .isFromLevels = true};
        connect(page, &CampaignPage::levelChosen, this,
                [this, visit](const CampaignLevel& level) { m_games.play(level, visit); });
        connect(page, &CampaignPage::scenesChosen, this,
                [this, toPage](const CampaignLevel& level, const std::vector<Dialogue>& scenes) {
                    m_games.tellStory(level, scenes, {}, toPage(level.index));
                });
        connect(page, &CampaignPage::endingChosen, this,
                [this, shown, visit] { showCampaignEnding(shown, visit); });
        connect(page, &CampaignPage::editChosen, this, [this, shown](const LevelShelf::Entry& entry) {
            emit editCopyRequested(shown->copyToEdit(), entry.level->index);
        });
        connect(page, &CampaignPage::codeChosen, &m_sharing, &Sharing::copyCode);
        connect(page, &CampaignPage::reportChosen, this, [this, shown] { emit reportRequested(shown); });
        connect(page, &CampaignPage::hatsChosen, this, [this, toPage] { showHats(toPage({})); });
        connect(page, &CampaignPage::installChosen, this, [this, shown] { install(shown); });
        connect(page, &CampaignPage::removeChosen, this, [this, shown] {
            if (const std::optional<Failure> failure = packs::uninstall(shown->id()))
                emit failed(tr("No se pudo quitar el paquete."), failure->message);
            showLibrary(std::nullopt);
        });
        if (const QString earlier = packs::editionBefore(shown->pack(), shown->id()); !earlier.isEmpty()) {
            page->offerEarlierEdition();
            connect(page, &CampaignPage::earlierEditionChosen, this,
                    [this, shown, earlier, toPage] { showEditionBefore(shown, earlier, toPage({})); });
        }
        m_screens.tell(remark);
    };
    if (campaign->origin() == Campaign::Origin::Loose)
        m_screens.prepare(findInstalled, show);
    else
        show(campaign);
}

void Navigator::showEditionBefore(const CampaignPtr& shown, const QString& path, const WayBack& back)
{
    const auto read = [path, id = shown->id()](const IsCancelled&) -> Result<CampaignPtr> {
        const Result<Pack> pack = packs::loadPack(path);
        if (!pack)
            return pack.failure();
        return CampaignPtr(std::make_shared<Campaign>(*pack, Campaign::Origin::Loose, id));
    };
    m_screens.prepare(read, [this, back](const Result<CampaignPtr>& earlier) {
        if (earlier)
            showCampaign(*earlier, {}, back);
        else
            emit failed(tr("No se puede abrir el archivo."), earlier.failure().message);
    });
}

void Navigator::install(const CampaignPtr& campaign)
{
    const auto write = [campaign](const IsCancelled&) -> Result<CampaignPtr> {
        if (const std::optional<Failure> failure = packs::install(campaign->pack(), campaign->id()))
            return *failure;
        return CampaignPtr(
            std::make_shared<Campaign>(campaign->pack(), Campaign::Origin::Installed, campaign->id()));
    };
    m_screens.prepare(write, [this](const Result<CampaignPtr>& installed) {
        if (!installed)
            return emit failed(tr("No se pudo guardar."), installed.failure().message);
        const Library::Place card{.currentId = packs::pathOfPack((*installed)->id())};
        showCampaign(
            *installed, {}, [this, card] { showFolder(card, [this] { showMenu(); }); },
            tr("Quedó en tus niveles."));
    });
}

void Navigator::showLevelsAfter(const CampaignPtr& campaign, const GameFlow::Visit& visit,
                                std::optional<int> index)
{
    if (visit.purpose == GameScreen::Purpose::PlayTest)
        visit.wayOut();
    else
        showCampaign(campaign, index, visit.wayOut);
}

void Navigator::showCampaignEnding(const CampaignPtr& campaign, const GameFlow::Visit& visit)
{
    GameScreen::guideFor(visit.purpose, m_services).reachEnding(*campaign);
    auto* ending = m_screens.present<CampaignEnding>(
        [this, campaign, visit] { showLevelsAfter(campaign, visit, {}); }, campaign,
        m_services.progress.totalsOf(campaign), m_games.artOf(campaign.get(), visit));
    connect(ending, &CampaignEnding::levelChosen, this,
            [this, visit](const CampaignLevel& level) { m_games.play(level, visit); });
    if (visit.purpose == GameScreen::Purpose::Play)
        ending->offerReport([this, campaign] { emit reportRequested(campaign); });
    m_services.audio.play(Sound::Victory);
}

GameFlow::Visit Navigator::playTestVisit(const Skin& skin)
{
    const WayBack toEditor = [this] {
        const std::optional<GameFlow::OnScreen> played = m_games.showing();
        showMenu();
        emit playTestEnded(played ? &*played : nullptr);
    };
    return {.wayOut = toEditor, .purpose = GameScreen::Purpose::PlayTest, .skin = skin};
}

void Navigator::playTest(const Level& level, const Skin& skin)
{
    m_games.play(m_services.challengeOn(level), playTestVisit(skin));
}

void Navigator::playTest(const Pack& pack, int firstLevel, const QString& language)
{
    m_games.play(CampaignLevel{std::make_shared<Campaign>(pack, Campaign::Origin::Loose, QString(), language),
                               firstLevel},
                 playTestVisit());
}

void Navigator::playTestFrom(const Replay& soFar, const Skin& skin)
{
    m_games.playFrom(soFar, playTestVisit(skin));
}

void Navigator::watchForEditor(const Replay& run, const Skin& skin)
{
    m_games.watch(run, playTestVisit(skin));
}

void Navigator::editLevel()
{
    if (const std::optional<Level> level = levelOf(*recording()))
        emit editCopyRequested(*level, 0);
    else
        m_screens.tell(tr("Este juego no tiene un nivel para editar."));
}

} // namespace puertas
