#pragma once

#include "model/rules/halloween/step.h"

namespace puertas::halloween::classic {

// The classic night is a street with one house, which always opens, and no clock. The kids change costume at
// will.

inline constexpr int width = 10;
inline constexpr int topRow = 5; ///< The ground on which the house stands.
inline constexpr Cell door{8, topRow};

inline StreetPlan street()
{
    Grid cells(width, topRow + 1, Ground::Open);
    cells.set({0, 0}, Ground::Rolo);
    cells.set({2, 0}, Ground::Tito);
    return {1, cells, {{door.x, {ResidentId::Azucena, ResidentId::Jorge, ResidentId::Sandra}}}, {}};
}

inline std::optional<Call> walk(const StreetPlan& street, StreetState& state, Step step)
{
    const std::optional<Call> call = takeStep(street, state, step);
    state.stepsLeft = street.steps;
    state.houses[0].seen = 0;
    return call;
}

} // namespace puertas::halloween::classic
