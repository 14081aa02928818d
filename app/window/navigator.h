#pragma once

#include "app/session/gamemodule.h"
#include "app/session/gamescreen.h"
#include "model/jobs/backgroundjob.h"

namespace puertas {

class ScreenHost;

/// Decides which screen comes next. Reading, dealing and playing through happen off the UI thread, and the
/// screen in view stays until they are done.
///
/// Each `show` function builds a screen and connects its signals to the next step. A screen is given its way
/// back as a function, so there is no stack of screens. There is one preparation at a time, and any other
/// choice cancels it.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(ScreenHost& host, Services& services);

    /// Null unless a game is being played.
    GameScreen* gameScreen() const;
    /// The game being played or watched, if any.
    std::optional<Replay> recording() const;

    void showIntro();
    void showMenu(std::optional<Game> focused = {});
    void showLibrary(std::optional<Game> campaign);
    void showSavedGames();
    void quickStart(const QuickStart& request);
    /// Plays a level, or shows a replay. The seed deals whatever the level leaves to chance.
    void open(const QString& path, std::optional<Seed> seed = {});
    /// Likewise, for what has been read from a pipe.
    void open(const QString& path, const Result<QByteArray>& bytes, std::optional<Seed> seed);
    void playTest(const Level& level);
    /// Drops whatever was being read or dealt.
    void stopPreparing();

signals:
    void screenChanged();
    void failed(const QString& headline, const QString& details);
    void playTestEnded(const puertas::Replay& played);
    void editorRequested();
    void editRequested(const QString& path);
    void editCopyRequested(const puertas::Level& level);
    void settingsRequested();
    void saveReplayRequested();
    void quitRequested();

private:
    using Purpose = GameScreen::Purpose;
    using WayBack = std::function<void()>;
    /// A game that is watched or played on from, and how the player came to it.
    struct Detour {
        SavedGame game;
        WayBack wayOut;                ///< Where leaving the game leads.
        bool cameFromEnding = false;   ///< Leaving the replay shows that ending again.
        SavedGames::SlotPtr slot = {}; ///< Where it is saved, if it has been played.
    };
    /// Shared, since a long game is too large to copy into every job.
    using DetourPtr = std::shared_ptr<const Detour>;

    struct ReadyGame {
        GameRequestPtr request;
        SessionMaker makeSession;
    };
    static ReadyGame resumed(const SavedGame& saved, const IsCancelled& isCancelled);

    template <typename KindOfScreen, typename... Arguments>
    KindOfScreen* present(const WayBack& back, Arguments&&... arguments);
    template <typename Work, typename Deliver>
    void prepare(Work work, Deliver deliver);

    void showLobby(Game game);
    void showExplanation(const GameRequestPtr& request);
    void openWith(const QString& path, const std::function<Result<QByteArray>()>& read, Seed seed,
                  const WayBack& back);
    /// The remark is shown under the game as it starts.
    void play(const GameRequestPtr& request, Purpose purpose, const WayBack& back,
              const QString& remark = {});
    void playOn(const DetourPtr& detour);
    GameScreen* showGame(const ReadyGame& game, Purpose purpose, const WayBack& back,
                         const SavedGames::SlotPtr& slot = {});
    void continueLatest(Game game);
    void continueGame(const SavedGames::Entry& entry, const WayBack& back);
    void watch(const DetourPtr& detour);
    void showReplay(const DetourPtr& detour, const PlaybackMaker& makePlayback);
    void leaveReplay(const DetourPtr& detour);
    void takeOver(const Detour& watched, const Replay& soFar);
    void playMenuTune();

    ScreenHost& m_host;
    Services& m_services;
    BackgroundJob m_preparation;
};

} // namespace puertas
