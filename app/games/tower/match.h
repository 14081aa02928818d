#pragma once

#include "app/session/challenge.h"
#include "model/rules/tower/bots/bot.h"
#include "model/rules/tower/series.h"

namespace puertas::tower {

/// The terms of a challenge in the tower: who races, by which rules, and how the series stands.
struct Match {
    PerPlayer<std::optional<BotLevel>> bots = {};
    Series series = {};
    bool hasStartingItems = true;
    bool hasSameItems = false; ///< Both start with Mario's.
    bool hasClues = true;
    bool isTrial = false;      ///< One person against the clock, on the same deal each time.
    bool isRivalFixed = false; ///< By the tower, so no second person can take the bot's place.

    static Match of(const Challenge& challenge);
    /// On a tower with these rules.
    static Match trial(const Rules& rules = {});
    /// Written over other terms, which keep whatever else they hold.
    QJsonObject toTerms(QJsonObject terms = {}) const;
    /// With whatever a tower's own rules settle.
    Match under(const Rules& rules) const;

    /// The only person in the race, who then may use either set of keys.
    std::optional<Player> solePerson() const;
    bool isOpenToJoin() const { return !isTrial && !isRivalFixed && solePerson(); }
};

/// The coming race.
Setup setupOf(const Challenge& challenge);
/// A trial's record is that of its tower as dealt, whichever seed or file it came from.
QString recordKeyOf(const Challenge& challenge, const Tower& dealt);

} // namespace puertas::tower
