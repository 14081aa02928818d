#pragma once

#include <string>

namespace puertas {

/// What a file held about a part of a level, beyond what is understood. The rules only carry it along, so
/// that a save loses nothing.
struct UnknownKeys {
    std::string json; ///< An object, or no text at all.

    bool isEmpty() const { return json.empty(); }
    bool operator==(const UnknownKeys&) const = default;
};

} // namespace puertas
