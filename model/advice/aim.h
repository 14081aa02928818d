#pragma once

#include "model/rules/core/names.h"

namespace puertas::advice {

/// What a designer wants of a suggestion.
struct Aim {
    enum class Kind {
        Harder,
        Easier,
        Tighter, ///< With less to spare and no easier or, of a tower, more even.
        Near,    ///< As near to a difficulty as can be.
        Repair,  ///< A level that cannot be won has no other.
    };

    Kind kind;
    int difficulty = 0; ///< To be near.
};

/// Of the kinds that are asked for by name.
inline constexpr auto aimNames = namesOf<Aim::Kind>("harder", "easier", "tighter");

} // namespace puertas::advice
