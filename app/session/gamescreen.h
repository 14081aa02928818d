#pragma once

#include "app/session/boast.h"
#include "app/session/gamekeeper.h"
#include "app/session/guide.h"
#include "app/session/services.h"
#include "app/session/session.h"
#include "app/widgets/screen.h"

#include <QTimer>

namespace puertas {

class Diarist;
struct Hat;
class Overlay;
class StatusLine;

/// Hosts a session: gives it the keyboard and the pads, pauses it, and shows its ending.
///
/// It is playing, paused or ended. Keys and pad buttons become controls, which go to the session unless it is
/// paused. The session reports its ending, and may take it back after an undo. What comes next is only asked
/// for, by a signal: the GameFlow decides.
class GameScreen : public Screen {
    Q_OBJECT

public:
    /// A play-test keeps no records and no saved game, and leaves for the editor.
    enum class Purpose { Play, PlayTest };

    /// Without a slot, the game is saved in a new one.
    GameScreen(Game game, const SessionMaker& makeSession, Purpose purpose, const Art& art,
               const SavedGames::SlotPtr& slot, Services& services);
    ~GameScreen() override;

    static Guide guideFor(Purpose purpose, Services& services)
    {
        return Guide(purpose == Purpose::Play ? &services.progress : nullptr);
    }

    const Session& session() const { return *m_session; }
    Purpose purpose() const { return m_purpose; }
    bool isPaused() const { return m_phase == Phase::Paused; }
    void pause();
    void togglePause();
    /// The player is looking elsewhere, so a game that runs by itself must wait.
    void loseAttention();
    /// Puts a line under the scene.
    void tell(const QString& line) override;
    /// For a level that the player has nowhere else: a button beside the status line, and in each menu.
    void offerToKeep(bool offered);
    /// For a saved game whose level is no longer in its pack: asks which of the two to play.
    void offerReplacement(const CampaignLevel& level);
    bool hasEnded() const { return m_phase == Phase::Ended; }
    void restart() { emit nextStepChosen(m_beginning); }

    const SavedGames::SlotPtr& slot() const { return m_keeper.slot(); }
    void save() { m_keeper.save(); }
    /// Another game has taken its place, so there is nothing to come back to.
    void giveUp() { m_isGivenUp = true; }
    /// Keeps all that the player would otherwise lose by leaving now.
    void leave();

    /// False if the button is not the game's, and so is for a menu.
    bool padPressed(int pad, PadButton button);
    void padReleased(int pad, PadButton button);

    void takeFocus() override;

signals:
    void nextStepChosen(const puertas::NextStep& step);
    void codeRequested();
    void boastRequested(const puertas::Boast& boast);
    void keepRequested();
    void editRequested();
    void replayRequested();
    void clipRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    enum class Phase { Playing, Paused, Ended };

    std::optional<SavedGame> unfinished() const;
    /// False unless it was playing.
    bool halt();
    void resume();
    void finish(const Ending& ending);
    void showResult(const Ending& ending);
    Text captionOf(const Ending::Offer& offer) const;
    void addLastButtons();

    QWidget* createFooterButton(const QString& name, const Text& caption, std::function<void()> action);
    void closeOverlay();
    void press(Control control);
    std::optional<Control> controlOf(const QKeyEvent& event) const;

    Game m_game;
    Purpose m_purpose;
    Services& m_services;
    std::unique_ptr<Session> m_session;
    Challenge m_beginning;
    StatusLine* m_status;
    Overlay* m_overlay = nullptr;
    QWidget* m_escapeHint;
    QWidget* m_keepButton;
    QTimer m_endingDelay;
    GameKeeper m_keeper;
    std::unique_ptr<Diarist> m_diarist;
    Phase m_phase = Phase::Playing;
    std::optional<Attempt> m_sequel;
    std::optional<Boast> m_boast;
    const Hat* m_hatEarned = nullptr;
    std::vector<Ending::Offer> m_offers; ///< Of the ending on show.
    bool m_isGivenUp = false;
    bool m_isRecord = false;
    bool m_wasPutAway = false;
};

} // namespace puertas
