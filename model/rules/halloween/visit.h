#pragma once

#include "model/rules/core/names.h"
#include "model/rules/core/unknownkeys.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace puertas::halloween {

// What happens at a door, in the classic night and on a street alike.

enum class KidId { Rolo, Tito, Juanita };
inline constexpr auto kidNames = namesOf<KidId>("rolo", "tito", "juanita");
/// Those who wear costumes, and ask for candy.
inline constexpr std::array siblings{KidId::Tito, KidId::Juanita};

template <typename T>
struct PerSibling {
    T tito;
    T juanita;

    T& operator[](KidId who) { return who == KidId::Tito ? tito : juanita; }
    const T& operator[](KidId who) const { return who == KidId::Tito ? tito : juanita; }
    bool operator==(const PerSibling&) const = default;
};

struct Costume {
    int tenderness = 0;
    int terror = 0;

    bool isAdorable() const { return tenderness > 6 && terror < 4; }
    bool isTerrifying() const { return terror >= 8; }
    bool operator==(const Costume&) const = default;
};

enum class CostumeId : std::uint8_t { Venom, Superheroe, Ironman, HarleyQuinn };
inline constexpr auto costumeNames = namesOf<CostumeId>("venom", "superheroe", "ironman", "harleyQuinn");

constexpr Costume costumeOf(CostumeId id)
{
    constexpr std::array<Costume, 4> wardrobe{{{0, 8}, {5, 0}, {1, 4}, {9, 2}}};
    return wardrobe[std::size_t(id)];
}

using Costumes = PerSibling<CostumeId>;
inline constexpr Costumes costumesFromHome{CostumeId::Superheroe, CostumeId::Superheroe};

/// A kid in a costume, which is what a house remembers. As an input, the kid puts it on.
struct Dress {
    KidId who = KidId::Rolo;
    CostumeId costume = {}; ///< Rolo has none, whatever this says.

    static Dress of(KidId kid, Costumes worn) { return {kid, worn[kid]}; }
    static std::vector<Dress> all();
    std::uint16_t bit() const { return who == KidId::Rolo ? 1 : 1 << (2 * int(costume) + int(who)); }
    bool operator==(const Dress&) const = default;
};

/// What visits change of a house.
struct Household {
    static constexpr int startingCandy = 100;
    static constexpr int bearableChaos = 20;

    int candy = startingCandy;
    int chaos = 0;

    bool isTidy() const { return chaos < 3; }
    bool isFunOver() const { return candy == 0 || chaos > bearableChaos; }
    /// How much of a wish for candy the house can meet.
    int spare(int wanted) const { return std::min(wanted, candy); }

    bool operator==(const Household&) const = default;
};

enum class ResidentId { Azucena, Jorge, Sandra };
inline constexpr auto residentNames = namesOf<ResidentId>("azucena", "jorge", "sandra");

enum class Greeting { Scared, MerryChristmas, Behave, Glare, GoodNight };
inline constexpr std::array allGreetings{Greeting::Scared, Greeting::MerryChristmas, Greeting::Behave,
                                         Greeting::Glare, Greeting::GoodNight};

int chaosMadeBy(KidId kid);
bool likes(ResidentId resident, Costume costume);
int candyFor(ResidentId resident, Costume costume, const Household& house);
/// What a resident would hand over, if the house had enough and the kid asked.
int couldGet(KidId kid, Costumes worn, ResidentId resident, const Household& house);

struct HouseSpec {
    static constexpr int frontage = 3; ///< No two doorsteps are fewer cells apart.

    int x = 0;
    std::vector<ResidentId> rota = {ResidentId::Azucena}; ///< From whoever opens first. It is never empty.
    Household start = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const HouseSpec&) const = default;
};

/// What has become of a house.
struct HouseState {
    Household household;
    std::uint8_t turn = 0;  ///< Who opens next, by place in the rota.
    std::uint16_t seen = 0; ///< The bit of each Dress.

    bool isAsleep() const { return household.isFunOver(); }
    bool hasSeen(Dress dress) const { return seen & dress.bit(); }
    bool operator==(const HouseState&) const = default;
};

/// What happened between a door opening and closing.
struct Visit {
    KidId kid = {};
    ResidentId resident = {};
    int candy = 0;
    int chaos = 0; ///< That the kid made.
    Greeting greeting = {};
};

/// A kid arrives at a door. Nothing happens if the house sleeps, or has seen that kid dressed so.
std::optional<Visit> knock(const HouseSpec& house, HouseState& state, KidId kid, Costumes worn);
/// What a knock would bring. Nothing if no one would open.
std::optional<int> offerAt(const HouseSpec& house, HouseState state, KidId kid, Costumes worn);

} // namespace puertas::halloween
