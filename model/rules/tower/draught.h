#pragma once

#include "model/rules/tower/racestate.h"

namespace puertas::tower {

/// How the torch of a false door leans once someone has entered it: toward its floor's nearest way down. It
/// changes no tick of a race.
struct Draught {
    /// That way down is 1 door away, 2 to 4, or 5 and more.
    enum class Reach { Near, Middling, Far };
    enum class Side { Left, Right, Both };

    Reach reach;
    Side side;

    static constexpr Reach reachOf(int doorsAway)
    {
        return doorsAway == 1 ? Reach::Near : doorsAway <= 4 ? Reach::Middling : Reach::Far;
    }
    constexpr bool leansToward(int offset) const
    {
        return offset != 0 && (side == Side::Both || (offset < 0) == (side == Side::Left));
    }

    bool operator==(const Draught&) const = default;
};

inline constexpr auto reachNames = namesOf<Draught::Reach>("near", "middling", "far");
inline constexpr auto draughtSideNames = namesOf<Draught::Side>("left", "right", "both");

/// Nothing for a way down or a padlock, or on a floor that has none.
std::optional<Draught> draughtAt(const TowerPlan& tower, DoorRef ref, FloorSet pulled = {});

} // namespace puertas::tower
