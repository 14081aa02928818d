#pragma once

#include "model/rules/core/cancel.h"
#include "model/snake/map.h"

namespace puertas::snake {

inline constexpr int hardestPuzzle = 3;

/// A small mission that can be won, in which every part matters, and that is as hard as asked, from 1.
/// Nothing if it is cancelled.
///
/// It draws a floor plan, furnishes it from a recipe, and moves one fitting at a time for as long as that
/// does no harm, until the puzzle is approved. What a seed gives must never change. So it asks nothing of the
/// solver, which may be tuned: only of the rules, through a plain search, and of the simulated players.
std::optional<Map> generatePuzzle(int difficulty, Seed seed, const IsCancelled& isCancelled = neverCancelled);

} // namespace puertas::snake
