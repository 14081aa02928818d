#pragma once

#include "model/rules/halloween/streetplan.h"

namespace puertas::halloween {

/// Which rules can change what anyone gets on a street. A player is shown only those.
struct Stakes {
    bool costumes = true;
    bool rota = true;  ///< And with it Rolo, whose only use is to move a rota on.
    bool stock = true; ///< How much candy a house has left.
    bool chaos = true;

    bool operator==(const Stakes&) const = default;
};

/// Those that a sibling can come to wear.
std::vector<CostumeId> costumesOf(const StreetPlan& street, KidId who);

Stakes stakesOf(const StreetPlan& street);

} // namespace puertas::halloween
