#include "model/halloween/stakes.h"

namespace puertas::halloween {

std::vector<CostumeId> costumesOf(const StreetPlan& street, KidId who)
{
    std::vector<CostumeId> costumes;
    for (const CostumeId costume : costumeNames.values())
        if (costume == costumesFromHome[who] ||
            std::ranges::any_of(street.rooms,
                                [&](const ChangingRoom& room) { return room.costumes[who] == costume; }))
            costumes.push_back(costume);
    return costumes;
}

Stakes stakesOf(const StreetPlan& street)
{
    const auto isMixed = [](const HouseSpec& house) {
        return std::ranges::count(house.rota, house.rota.front()) < std::ssize(house.rota);
    };
    Stakes stakes{!street.rooms.empty(), std::ranges::any_of(street.houses, isMixed), false, false};

    std::vector<Dress> visitors(stakes.rota ? 1 : 0, {KidId::Rolo});
    for (const KidId who : siblings)
        for (const CostumeId costume : costumesOf(street, who))
            visitors.push_back({who, costume});
    // A house is at its worst if every visitor takes all that anyone would give, and nobody tidies up.
    for (const HouseSpec& house : street.houses) {
        Household worst = house.start;
        for (const Dress dress : visitors) {
            const Costumes alike{dress.costume, dress.costume};
            int most = 0;
            for (const ResidentId resident : house.rota)
                most = std::max(most, couldGet(dress.who, alike, resident, {}));
            worst.candy -= most + 1; // Azucena eats one.
            worst.chaos += chaosMadeBy(dress.who);
        }
        const auto givesLess = [&](const Household& state) {
            return std::ranges::any_of(house.rota, [&](ResidentId resident) {
                return candyFor(resident, {}, state) < candyFor(resident, {}, {});
            });
        };
        stakes.stock |= worst.candy <= 0 || givesLess({worst.candy, 0});
        stakes.chaos |= worst.chaos > Household::bearableChaos || givesLess({.chaos = worst.chaos});
    }
    return stakes;
}

} // namespace puertas::halloween
