#pragma once

#include "app/devices/input/control.h"
#include "app/session/challenge.h"
#include "app/session/gameview.h"
#include "app/storage/progress.h"

namespace puertas {

class Session;
struct Services;

/// Builds a session, on the UI thread, out of slow work that is already done.
using SessionMaker = std::function<std::unique_ptr<Session>(Services&)>;

/// Wherever a campaign goes on from a level, which the Guide knows once its result has counted.
struct Onward {
    CampaignLevel from;
};

/// What may follow a game: another, a level of a campaign, the rest of that campaign, or a run to watch.
using NextStep = std::variant<Challenge, CampaignLevel, Onward, Attempt>;

/// What a finished game tells the player, and what it offers next.
struct Ending {
    struct Offer {
        Text caption; ///< None for going Onward.
        NextStep leadsTo;
        std::optional<Control> shortcut = {};
    };

    QStringList pictures;
    Text title;
    std::vector<Text> lines;
    std::vector<Offer> offers;          ///< Enter takes the first.
    std::optional<Control> undo;        ///< If it is worth taking back.
    Qt::Alignment side = Qt::AlignLeft; ///< Where it hides least of what happened.

    std::optional<Attempt> sequel; ///< What is left to play of a series, to keep for later.
    bool isLoss = false;
    QString recordKey; ///< Empty if the result counts for no record.
    Record result;
    Text figures; ///< The result in a few words that give nothing away, for a daily's line to paste.
};

/// What a win leads on to: the rest of its campaign, or the generator's next level.
std::optional<Ending::Offer> offerAfter(const Challenge& won);

/// One game being played. It owns the model and its view, and turns controls into the model's inputs.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Challenge challenge) : m_challenge(std::move(challenge)) {}

    /// With the help used so far.
    const Challenge& challenge() const { return m_challenge; }
    Attempt attempt() const { return {m_challenge, recording()}; }
    virtual GameView& view() = 0;
    virtual Replay recording() const = 0;

    /// Whether there is anything to come back to: it has begun, and has not ended for good.
    virtual bool isUnderWay() const = 0;
    virtual bool hasBegun() const { return isUnderWay(); }
    /// Where the player stands, as a report has it. Nothing in a game that reports leave out.
    virtual std::optional<Cell> spot() const { return std::nullopt; }
    /// Whether it has ended, and the solver has yet to say what that is worth.
    virtual bool isUngraded() const { return false; }
    /// Whether its recording shows what a person did, and not someone else's moves or a bot's win.
    virtual bool isOwnRun() const { return !m_challenge.help.isBorrowed; }
    /// The one to show, if it tells this game from others.
    virtual std::optional<Seed> seed() const { return std::nullopt; }
    /// Empty if the level has none.
    virtual QString tip() const { return m_challenge.tip(); }
    /// What asks for it.
    virtual std::optional<Control> tipControl() const { return std::nullopt; }
    /// What a screen reader adds to its first line.
    virtual QString spokenHelp() const { return {}; }

    /// A real-time game wants releases instead of repeats, and pauses when it loses the keyboard.
    virtual bool isRealTime() const { return false; }
    /// A session starts out not running. Stopping releases every held control.
    virtual void setRunning(bool running) = 0;
    virtual void press(Control control) = 0;
    virtual void release(Control /*control*/) {}
    /// Ends whatever the player is doing short of a move, such as looking around. False if there is nothing.
    virtual bool backOut() { return false; }

signals:
    /// The attempt has changed.
    void progressed();
    /// It comes again, for the same ending, if slow work brings more to say.
    void ended(const puertas::Ending& ending);
    /// The ending was undone, and the game goes on.
    void revived();

protected:
    /// Says the level's briefing, or these words if it has none.
    void brief(const Text& otherwise);

    Challenge m_challenge;
};

/// The stars of a result, and a mark for each feat that has one.
QStringList picturesOf(const Record& record);
QString spokenStars(int stars);

} // namespace puertas
