#pragma once

#include "model/rules/core/cancel.h"
#include "model/rules/core/verdict.h"
#include "model/rules/tower/bots/bot.h"
#include "model/rules/tower/bots/skill.h"

#include <cmath>
#include <functional>

namespace puertas::tower {

/// Runs a race between two bots, or Mario's alone if it is solo, and returns its last state. It has no
/// outcome if time ran out.
RaceState raceBots(const SetupPlan& setup, PerPlayer<BotLevel> levels, Seed seed);

/// Likewise, for bots of any skill.
RaceState raceBots(const SetupPlan& setup, const PerPlayer<Skill>& skills, Seed seed);

/// How often one bot beats another, in percent, taking each side in turn. A draw counts as half.
int percentWon(const std::function<SetupPlan(Seed)>& deal, const Skill& own, const Skill& other, int races,
               const IsCancelled& isCancelled = neverCancelled);

/// How a tower plays out between two equal bots.
struct RaceTally {
    static constexpr int usualRaces = 1000;
    static constexpr int widestFairLead = 20;

    int races = 0;
    PerPlayer<int> wins{};
    int medianTicks = 0;

    int percentWonBy(Player player) const
    {
        return int(std::lround(100.0 * wins[player] / std::max(1, races)));
    }
    /// How many points of the races one side wins more than the other.
    int lead() const { return std::abs(percentWonBy(Mario) - percentWonBy(Luigi)); }
    std::optional<Player> favoured() const
    {
        return lead() > widestFairLead ? std::optional(wins[Mario] > wins[Luigi] ? Mario : Luigi)
                                       : std::nullopt;
    }
};

/// The tower must be free of errors. Each race deals its own random and starting items.
RaceTally tallyRaces(const TowerPlan& tower, int races, const IsCancelled& isCancelled = neverCancelled);

/// How often the hard bot beats the normal one, taking each side in turn. At 50 a tower is all luck.
int percentWonBySkill(const TowerPlan& tower, int races, const IsCancelled& isCancelled = neverCancelled);

/// How often the normal bot beats its equal who plays no trick. At 50 the pieces do not matter.
int percentWonByTricks(const TowerPlan& tower, int races, const IsCancelled& isCancelled = neverCancelled);

/// The times to beat alone, in ticks: bronze, silver and gold.
struct Medals {
    std::array<int, mostStars> ticks = {};

    int earnedIn(int time) const
    {
        return int(std::ranges::count_if(ticks, [time](int limit) { return time <= limit; }));
    }
};

/// Bronze is the normal bot's median time, silver the hard one's, and gold is halfway from that to par.
Medals medalsFor(const SetupPlan& solo, const IsCancelled& isCancelled = neverCancelled);

} // namespace puertas::tower
