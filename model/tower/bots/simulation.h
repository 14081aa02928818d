#pragma once

#include "model/core/cancel.h"
#include "model/tower/bots/bot.h"

namespace puertas::tower {

/// Runs a race between two bots, and returns its last state. It has no outcome if time ran out.
RaceState raceBots(const Setup& setup, PerPlayer<BotLevel> levels, Seed seed);

/// How a tower plays out between two equal bots.
struct RaceSurvey {
    static constexpr int usualRaces = 1000;

    int races = 0;
    PerPlayer<int> wins{};
    int medianTicks = 0;

    int percentWonBy(Player player) const { return qRound(100.0 * wins[player] / races); }
};

/// The tower must be free of errors. Each race deals its own random and starting items.
RaceSurvey surveyRaces(const Tower& tower, int races, const IsCancelled& isCancelled = neverCancelled);

} // namespace puertas::tower
