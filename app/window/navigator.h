#pragma once

#include "app/session/gamemodule.h"
#include "app/window/library/library.h"
#include "app/window/menus/lobby.h"
#include "app/window/sharing.h"

namespace puertas {

/// Decides which menu comes next.
///
/// Each `show` function builds a screen and connects its signals to the next step. Once that is a game or a
/// replay, a GameFlow takes over until the player leaves it.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(ScreenHost& host, Services& services);

    Sharing& sharing() { return m_sharing; }
    /// Null unless a game is being played.
    GameScreen* gameScreen() const { return m_screens.current<GameScreen>(); }
    /// The game being played or watched, if any.
    std::optional<Replay> recording() const;

    void showIntro();
    void showMenu(std::optional<Game> focused = {});
    /// A game's campaign, or the user's own levels.
    void showLibrary(std::optional<Game> campaign);
    void showSavedGames();
    void quickStart(const QuickStart& request);

    /// A copy of the level that is being played or watched, as it was dealt.
    void editLevel();

    void playTest(const Level& level, const Skin& skin);
    /// In one of its languages or, without one, as this player would get it.
    void playTest(const Pack& pack, int firstLevel, const QString& language);
    void watchForEditor(const Replay& run, const Skin& skin);
    void playTestFrom(const Replay& soFar, const Skin& skin);
    /// Drops whatever was being read or dealt.
    void stopPreparing() { m_screens.stopPreparing(); }

signals:
    void screenChanged();
    void failed(const QString& headline, const QString& details);
    /// Null if it is left from a pack's ending.
    void playTestEnded(const puertas::GameFlow::OnScreen* played);
    void editorRequested();
    void editRequested(const QString& path);
    void editCopyRequested(const puertas::Work& work, int levelIndex);
    void settingsRequested();
    void saveReplayRequested();
    void clipRequested();
    void reportRequested(const puertas::CampaignPtr& campaign);
    void quitRequested();

private:
    void showLobby(Game game);
    void showExplanation(Game game, const Lobby::Choice& choice);
    void showHats(const WayBack& back);
    void play(Game game, const Lobby::Choice& choice);
    void continueGame(const SavedGames::Entry& entry);
    void showFolder(const Library::Place& place, const WayBack& back);
    /// Without an index it opens on the first level that is not won.
    void showCampaign(const CampaignPtr& campaign, std::optional<int> index, const WayBack& back,
                      const QString& remark = {});
    void showEditionBefore(const CampaignPtr& shown, const QString& path, const WayBack& back);
    void showLevelsAfter(const CampaignPtr& campaign, const GameFlow::Visit& visit, std::optional<int> index);
    void showCampaignEnding(const CampaignPtr& campaign, const GameFlow::Visit& visit);
    void install(const CampaignPtr& campaign);

    GameFlow::Visit playTestVisit(const Skin& skin = {});

    Services& m_services;
    ScreenSwitch m_screens;
    GameFlow m_games{m_screens, m_services};
    Sharing m_sharing{m_screens, m_games, m_services, [this] { showMenu(); }};
};

} // namespace puertas
