#pragma once

#include "model/rules/tower/racestate.h"

#include <optional>

namespace puertas::tower {

/// The best of some races, as it stands.
struct Series {
    int bestOf = 1;
    PerPlayer<int> wins = {};

    int winsNeeded() const { return bestOf / 2 + 1; }
    bool hasBegun() const { return wins[Mario] + wins[Luigi] > 0; }

    std::optional<Player> champion() const
    {
        for (const Player player : bothPlayers)
            if (wins[player] >= winsNeeded())
                return player;
        return std::nullopt;
    }

    /// A draw counts for no one.
    Series after(Outcome outcome) const
    {
        Series next = *this;
        for (const Player player : bothPlayers)
            next.wins[player] += outcome == victoryOf(player);
        return next;
    }
};

} // namespace puertas::tower
