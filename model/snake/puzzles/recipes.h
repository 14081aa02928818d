#pragma once

#include "model/snake/puzzles/draft.h"
#include "model/snake/puzzles/idea.h"

namespace puertas::snake {

/// What a puzzle is about, and the pieces that it has for that.
struct Recipe {
    std::vector<Idea> ideas;
    std::vector<Fitting> fittings;
};

/// Seeds take them in turn, so neighbours are unlike. Past the first difficulty, merely avoiding an enemy is
/// no recipe.
std::vector<Recipe> recipesOf(int difficulty);
/// Those that soonest give a puzzle of any difficulty, for when another is slow to.
std::vector<Recipe> readiestRecipes();

} // namespace puertas::snake
