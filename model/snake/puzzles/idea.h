#pragma once

#include "model/rules/snake/turn.h"
#include "model/snake/map.h"

namespace puertas::snake {

/// Two kinds of piece acting on each other, to Snake's good.
enum class Idea {
    CrateOpensGate,
    GuardOpensGate,
    DogOpensGate,
    CrateBlindsCamera,
    GuardBlindsCamera,
    DogBlindsCamera,
    CrateStopsGuard,
    CrateStopsDog,
    LockerHidesFromGuard,
    LockerHidesFromCamera,
    DuctShakesOffDog,
};
inline constexpr std::array allIdeas{Idea::DogOpensGate,         Idea::DogBlindsCamera,
                                     Idea::GuardBlindsCamera,    Idea::CrateStopsDog,
                                     Idea::CrateStopsGuard,      Idea::GuardOpensGate,
                                     Idea::CrateBlindsCamera,    Idea::DuctShakesOffDog,
                                     Idea::LockerHidesFromGuard, Idea::LockerHidesFromCamera,
                                     Idea::CrateOpensGate}; ///< The least obvious first.

/// Whether it happens in the turn between two fields.
bool happens(Idea idea, const Field& before, const Field& after);

/// A nudge toward it, which names its two pieces.
QString tipFor(Idea idea);

} // namespace puertas::snake
