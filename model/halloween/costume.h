#pragma once

#include "model/core/names.h"

#include <QString>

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

/// A costume by its place in the wardrobe.
enum class Outfit : quint8 { Venom, Superheroe, Ironman, HarleyQuinn };
inline constexpr auto outfitNames = namesOf<Outfit>("venom", "superheroe", "ironman", "harleyQuinn");

inline const Costume venom{outfitNames[Outfit::Venom], 0, 8};
inline const Costume superheroe{outfitNames[Outfit::Superheroe], 5, 0};
inline const Costume ironman{outfitNames[Outfit::Ironman], 1, 4};
inline const Costume harleyQuinn{outfitNames[Outfit::HarleyQuinn], 9, 2};

inline const std::array wardrobe{venom, superheroe, ironman, harleyQuinn};

inline const Costume& costumeOf(Outfit outfit)
{
    return wardrobe[std::size_t(outfit)];
}

/// The picture of a kid, by his id, in a costume.
inline QString imageOf(const QString& kid, const Costume& costume)
{
    return kid + '-' + costume.name.toLower() + ".png";
}

} // namespace puertas::halloween
