#pragma once

#include "model/rules/core/verdict.h"
#include <algorithm>
#include <optional>

namespace puertas::snake {

/// Par assumes knowledge of every guard's future, so these allowances are generous.
constexpr int turnsForTwoStars(int par)
{
    return 3 * par;
}

constexpr int turnsForThreeStars(int par)
{
    return 3 * par / 2 + 4;
}

/// A player who beats the solver, or wins where it found nothing, has set the par.
constexpr int parAfter(int turns, std::optional<int> known)
{
    return std::min(known.value_or(turns), turns);
}

constexpr int starsFor(int turns, int par, bool hinted)
{
    if (turns <= turnsForThreeStars(par) && !hinted)
        return mostStars;
    return turns <= turnsForTwoStars(par) ? 2 : 1;
}

} // namespace puertas::snake
