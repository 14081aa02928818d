#pragma once

#include "app/session/gamemodule.h"
#include "app/window/gameflow.h"
#include "app/window/library/library.h"

namespace puertas {

/// Decides which menu comes next, and what to do with a file or a code.
///
/// Each `show` function builds a screen and connects its signals to the next step. Once that is a game or a
/// replay, a GameFlow takes over until the player leaves it.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(ScreenHost& host, Services& services);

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

    /// Plays a level, shows a replay, or offers a pack. The seed deals whatever a level leaves to chance.
    void open(const QString& path, std::optional<Seed> seed = {});
    /// Likewise, for what has been read from a pipe.
    void open(const QString& path, const Result<QByteArray>& bytes, std::optional<Seed> seed);
    /// Likewise, for a share code or a text board.
    void paste(const QString& text);

    /// Puts on the clipboard the code of what is on screen: a game's level or, once it has ended, its run; a
    /// replay; a pack; or the library's current level.
    void copyCode();
    bool hasCodeToCopy() const;
    /// A copy of the level that is being played or watched, as it was dealt.
    void editLevel();

    void playTest(const Level& level);
    void playTest(const Pack& pack, int firstLevel);
    void playTestFrom(const Replay& soFar);
    /// Drops whatever was being read or dealt.
    void stopPreparing() { m_screens.stopPreparing(); }

signals:
    void screenChanged();
    void failed(const QString& headline, const QString& details);
    /// Null if it is left from a pack's ending.
    void playTestEnded(const puertas::Replay* played);
    void editorRequested();
    void editRequested(const QString& path);
    void editCopyRequested(const puertas::Work& work, int levelIndex);
    void settingsRequested();
    void saveReplayRequested();
    void quitRequested();

private:
    struct Opened;
    using Read = std::function<Result<QByteArray>()>;

    void showLobby(Game game);
    void showExplanation(const GameRequestPtr& request);
    void continueLatest(Game game);
    void showFolder(const Library::Place& place, const WayBack& back);
    /// Without an index it opens on the first level that is not won.
    void showCampaign(const CampaignPtr& campaign, std::optional<int> index, const WayBack& back);
    void showCampaignEnding(const CampaignPtr& campaign, const GameFlow::Visit& visit);
    void install(const CampaignPtr& campaign);

    /// Without a path it is pasted text.
    void openWith(const QString& path, const Read& read, Seed seed, const WayBack& back);
    void present(const Opened& opened, Seed seed, const WayBack& back);
    void offerRun(const Opened& opened, const WayBack& back);

    GameFlow::Visit playTestVisit();
    void tell(const QString& line);
    void playMenuTune();

    Services& m_services;
    ScreenSwitch m_screens;
    GameFlow m_games{m_screens, m_services};
    int m_lastLevelPlayed = 0; ///< Of a campaign, for its page to come back to.
    BackgroundJob m_encoding;
};

} // namespace puertas
