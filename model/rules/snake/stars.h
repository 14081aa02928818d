#pragma once

#include "model/rules/core/verdict.h"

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

constexpr int starsFor(int turns, int par, bool hinted)
{
    if (turns <= turnsForThreeStars(par) && !hinted)
        return mostStars;
    return turns <= turnsForTwoStars(par) ? 2 : 1;
}

} // namespace puertas::snake
