#pragma once

#include "app/devices/input/control.h"
#include "app/session/gameview.h"
#include "app/storage/progress.h"
#include "app/storage/savedgames.h"
#include "model/core/cancel.h"
#include "model/level.h"
#include "resources/campaign/campaign.h"
#include "resources/language/wording.h"

#include <QJsonObject>

#include <memory>

namespace puertas {

class Session;
struct Services;

/// Builds a session, on the UI thread, out of slow work that is already done.
using SessionMaker = std::function<std::unique_ptr<Session>(Services&)>;

/// What the player has asked to play: a game, its level and its options. It never changes once made.
class GameRequest {
public:
    virtual ~GameRequest() = default;

    virtual Game game() const = 0;
    // These two may take long, and run off the UI thread.

    /// The game before its first input.
    virtual Result<Replay> deal(const IsCancelled& isCancelled) const = 0;
    /// Plays through a recording, for a session to go on from its end: one that deal() gave, or a saved game.
    virtual SessionMaker catchUp(const Replay& soFar, const IsCancelled& isCancelled) const = 0;
};

using GameRequestPtr = std::shared_ptr<const GameRequest>;

/// What may follow a game: another, a campaign's next level, that campaign's own ending, or a replay to
/// watch.
using NextStep = std::variant<GameRequestPtr, CampaignLevel, CampaignPtr, SavedGame>;

/// What a finished game tells the player, and what it offers next.
struct Ending {
    struct Offer {
        Text caption;
        NextStep leadsTo;
        std::optional<Control> shortcut = {};
    };

    QStringList pictures;
    Text title;
    std::vector<Text> lines;
    std::vector<Offer> offers;          ///< Enter takes the first.
    std::optional<Control> undo;        ///< If it is worth taking back.
    Qt::Alignment side = Qt::AlignLeft; ///< Where it hides least of what happened.

    std::optional<SavedGame> sequel; ///< What is left to play of a series, to keep for later.
    QString recordKey;               ///< Empty if the result counts for no record.
    Record result;

    std::optional<Daily> daily; ///< If it is one. Then there is a streak to show, and a result to paste.
    Text boast;                 ///< The result in a line that gives nothing away.
};

/// For a level of a campaign that has been won.
Ending::Offer offerAfter(const CampaignLevel& level);

/// One game being played. It owns the model and its view, and turns controls into the model's inputs.
class Session : public QObject {
    Q_OBJECT

public:
    virtual GameView& view() = 0;
    virtual Replay recording() const = 0;
    /// Whether there is anything to come back to: it has begun, and has not ended for good.
    virtual bool isUnderWay() const = 0;
    /// What a saved game needs besides its recording; GameModule::resume() reads it.
    virtual QJsonObject contextToSave() const { return {}; }
    virtual std::optional<Seed> seed() const { return std::nullopt; }

    /// The level's tip, and the control that asks for it. Nothing if it has none.
    virtual std::optional<std::pair<Control, Text>> tip() const { return std::nullopt; }

    /// What a screen reader adds to its first line.
    virtual QString spokenHelp() const { return {}; }

    /// A real-time game wants releases instead of repeats, and pauses when it loses the keyboard.
    virtual bool isRealTime() const { return false; }
    /// A session starts out not running. Stopping releases every held control.
    virtual void setRunning(bool /*running*/) {}
    virtual void press(Control control) = 0;
    virtual void release(Control /*control*/) {}

signals:
    /// The recording, or its context, has changed.
    void progressed();
    void ended(const puertas::Ending& ending);
    /// The ending on show has more to say, now that slow work is done.
    void endingRevised(const puertas::Ending& ending);
    /// The ending was undone, and the game goes on.
    void revived();
};

/// The stars of a result, and a mark for each feat that has one.
QStringList picturesOf(const Record& record);
/// Such as `★★☆`, for a line of text.
QString starsText(int stars);
QString spokenStars(int stars);

} // namespace puertas
