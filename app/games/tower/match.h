#pragma once

#include "model/tower/bots/bot.h"
#include "resources/campaign/campaign.h"

#include "app/storage/progress.h"
#include <QJsonObject>

namespace puertas::tower {

/// A new generated tower for each race.
struct Generated {
    int difficulty = 1;
};

using TowerSource = std::variant<Generated, CampaignLevel, Tower, Daily>;

inline const QString dailyTowers = "daily-tower";

/// A series of races, as it stands before one of them.
struct Match {
    TowerSource source;
    Seed seed = 0; ///< Of the coming race.
    PerPlayer<std::optional<BotLevel>> bots = {};
    int bestOf = 1;
    bool hasStartingItems = true;
    PerPlayer<int> wins = {};
    std::shared_ptr<const Recording> ghost = {}; ///< A race to run against, on its own deal.
    bool hasClues = true;
    bool hasSameItems = false; ///< Both start with Mario's.
    bool isTrial = false;      ///< One person against the clock, on the same deal each time.

    int winsNeeded() const { return bestOf / 2 + 1; }
    std::optional<Player> champion() const;
    /// The only person in the race, who then may use either set of keys.
    std::optional<Player> solePerson() const;
    /// Whether a second person may take the bot's place, which a tower with a rival of its own does not
    /// allow.
    bool isOpenToJoin() const;
    /// A draw counts for no one.
    Match after(Outcome outcome) const;
    Match rematch() const;

    /// With whatever its tower's own rules settle.
    Match asDesigned() const;
    Match asTrial() const;
    QString briefing() const;
    QString tip() const;

    Setup deal() const;
    QString recordKey() const;

    /// Null for one that is generated.
    const Tower* givenTower() const;

    QJsonObject toJson() const;
    /// Where the JSON names no tower, as for a plain replay, it is the one raced.
    static Match fromJson(const QJsonObject& json, const Setup& setup);
};

} // namespace puertas::tower
