#pragma once

#include "model/halloween/input.h"
#include "model/halloween/street.h"

namespace puertas::halloween {

/// All it takes to play a night again.
struct Recording {
    std::vector<Input> inputs;
    std::optional<Street> street = {}; ///< Nothing for the classic night.

    bool operator==(const Recording&) const = default;
};

} // namespace puertas::halloween
