#pragma once

#include <QString>

#include "model/core/names.h"
#include <array>

namespace puertas::halloween {

struct Costume {
    QString name;
    int tenderness = 0;
    int terror = 0;

    bool isAdorable() const { return tenderness > 6 && terror < 4; }
    bool isTerrifying() const { return terror >= 8; }
    bool operator==(const Costume&) const = default;
};

inline const Costume venom{"venom", 0, 8};
inline const Costume superheroe{"superheroe", 5, 0};
inline const Costume ironman{"ironman", 1, 4};
inline const Costume harleyQuinn{"harleyQuinn", 9, 2};

inline const std::array wardrobe{venom, superheroe, ironman, harleyQuinn};

/// A costume by its place in the wardrobe.
enum class Outfit : quint8 { Venom, Superheroe, Ironman, HarleyQuinn };
inline constexpr auto outfitNames = namesOf<Outfit>("venom", "superheroe", "ironman", "harleyQuinn");

inline const Costume& costumeOf(Outfit outfit)
{
    return wardrobe[std::size_t(outfit)];
}

} // namespace puertas::halloween
