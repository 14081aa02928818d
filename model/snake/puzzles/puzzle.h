#pragma once

#include "model/rules/core/cancel.h"
#include "model/snake/puzzles/idea.h"

namespace puertas::snake {

inline constexpr int hardestPuzzle = 3;

/// The scores of the puzzles of one difficulty.
struct Band {
    int lowest;
    int highest;
};
inline constexpr std::array<Band, hardestPuzzle> puzzleBands{{{20, 39}, {40, 59}, {60, 79}}};

/// A small mission that no win gets through without its ideas, and that is as hard as asked, from 1. Every
/// crate is pushed, every gate is crossed and every part matters. Nothing if it is cancelled.
///
/// It drafts the pieces of a recipe at random, and keeps each change that brings the draft no further from
/// all that. What a seed gives must never change. So it asks nothing of the solver's searches, which may be
/// tuned.
std::optional<Map> generatePuzzle(int difficulty, Seed seed, const IsCancelled& isCancelled = neverCancelled);

/// Those that happen in every win of a puzzle, the least obvious first.
std::vector<Idea> ideasOf(const Map& puzzle);

} // namespace puertas::snake
