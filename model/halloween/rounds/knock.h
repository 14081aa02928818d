#pragma once

#include "model/halloween/resident.h"
#include "model/halloween/street.h"

namespace puertas::halloween {

enum class Caller { Rolo, Tito, Juanita };
inline constexpr auto callerNames = namesOf<Caller>("rolo", "tito", "juanita");

constexpr Caller callerOf(Sibling sibling)
{
    return sibling == Sibling::Tito ? Caller::Tito : Caller::Juanita;
}

using Outfits = PerSibling<Outfit>;
inline constexpr Outfits outfitsFromHome{Outfit::Superheroe, Outfit::Superheroe};

/// A kid as a house remembers one: Rolo, or a sibling in a costume.
struct Guise {
    Caller kid = Caller::Rolo;
    Outfit outfit = {}; ///< Rolo has none, whatever this says.

    static Guise of(Caller kid, Outfits worn)
    {
        return {kid, kid == Caller::Tito ? worn.tito : worn.juanita};
    }
    static std::vector<Guise> all();

    quint16 bit() const { return kid == Caller::Rolo ? 1 : 1 << (2 * int(outfit) + int(kid)); }
    QString image() const;
};

/// What has become of one of a street's houses.
struct HouseState {
    Household household;
    quint8 turn = 0;  ///< Who opens next, by place in the rota.
    quint16 seen = 0; ///< The bit of each guise.

    bool isAsleep() const { return household.isFunOver(); }
    bool hasSeen(Guise guise) const { return seen & guise.bit(); }

    bool operator==(const HouseState&) const = default;
};

struct Answer {
    Host host = {};
    Farewell farewell;
    int chaosMade = 0;
};

/// A kid arrives at a door. Nothing happens if the house sleeps, or has seen that kid dressed so.
std::optional<Answer> knock(const HouseSpec& house, HouseState& state, Caller kid, Outfits worn);
/// What a knock would bring. Nothing if no one would open.
std::optional<int> offerAt(const HouseSpec& house, HouseState state, Caller kid, Outfits worn);

} // namespace puertas::halloween
