#pragma once

#include "app/game/gamemodule.h"
#include "app/game/gamescreen.h"
#include "resources/backgroundjob.h"

namespace puertas {

class Stage;

/// Decides which screen comes next. Reading, dealing and playing through happen off the UI thread, and the
/// screen in view stays until they are done.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(Stage& stage, Services& services);

    /// Null unless a game is being played.
    GameScreen* gameScreen() const;
    /// The game being played or watched, if any.
    std::optional<Replay> recording() const;

    void showIntro();
    void showMenu(std::optional<Game> focused = {});
    void showLibrary(std::optional<Game> campaign);
    void quickStart(const QuickStart& request);
    /// Plays a level, or shows a replay. The seed deals whatever the level leaves to chance.
    void open(const QString& path, std::optional<Seed> seed = {});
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
    /// Shared, since a long game is too large to copy into every continuation.
    using SavedGamePtr = std::shared_ptr<const SavedGame>;

    struct ReadyGame {
        PlanPtr plan;
        SessionMaker makeSession;
    };
    static ReadyGame resumed(const SavedGame& saved, const IsCancelled& isCancelled);

    template <typename KindOfScreen, typename... Arguments>
    KindOfScreen* present(const WayBack& back, Arguments&&... arguments);
    template <typename Work, typename Deliver>
    void prepare(Work work, Deliver deliver);

    void showLobby(Game game);
    void showExplanation(const PlanPtr& plan);
    void openWith(const QString& path, Seed seed, const WayBack& back);
    void play(const PlanPtr& plan, Purpose purpose, const WayBack& back);
    void playOn(const SavedGamePtr& saved, bool ownsSavedGame, const WayBack& back);
    GameScreen* showGame(const ReadyGame& game, Purpose purpose, const WayBack& back);
    void continueGame(Game game);
    void watch(const SavedGamePtr& played, bool ownsSavedGame, const WayBack& back,
               const WayBack& afterWatching);
    void playMenuTune();

    Stage& m_stage;
    Services& m_services;
    BackgroundJob m_preparation;
};

} // namespace puertas
