#include "model/rules/halloween/visit.h"

namespace puertas::halloween {

namespace {

/// The resident greets with the kid's mess in sight, and closes the door.
Greeting seeOff(ResidentId resident, Household& house)
{
    switch (resident) {
    case ResidentId::Azucena: house.candy -= house.candy >= 5; return Greeting::Scared;
    case ResidentId::Jorge: house.chaos -= 2; return Greeting::MerryChristmas;
    case ResidentId::Sandra: break;
    }
    return house.isTidy() ? Greeting::Behave : Greeting::Glare;
}

} // namespace

std::vector<Dress> Dress::all()
{
    std::vector<Dress> all{{KidId::Rolo}};
    for (const KidId sibling : siblings)
        for (const CostumeId costume : costumeNames.values())
            all.push_back({sibling, costume});
    return all;
}

int chaosMadeBy(KidId kid)
{
    return kid == KidId::Rolo ? 5 : kid == KidId::Tito ? 1 : 0;
}

bool likes(ResidentId resident, Costume costume)
{
    switch (resident) {
    case ResidentId::Azucena: return costume.isAdorable();
    case ResidentId::Jorge: return costume.isTerrifying();
    case ResidentId::Sandra: break;
    }
    return costume.tenderness > costume.terror;
}

int candyFor(ResidentId resident, Costume costume, const Household& house)
{
    switch (resident) {
    case ResidentId::Azucena: return likes(resident, costume) ? costume.tenderness : 5;
    case ResidentId::Jorge: return house.candy >= 50 ? 10 : 4;
    case ResidentId::Sandra: break;
    }
    return house.isTidy() ? 8 : 2;
}

int couldGet(KidId kid, Costumes worn, ResidentId resident, const Household& house)
{
    if (kid == KidId::Rolo)
        return 1;
    // Juanita gets two more, and so does Tito if he is dressed as she is.
    return candyFor(resident, costumeOf(worn[kid]), house) + (worn[kid] == worn.juanita ? 2 : 0);
}

std::optional<Visit> knock(const HouseSpec& house, HouseState& state, KidId kid, Costumes worn)
{
    const Dress dress = Dress::of(kid, worn);
    if (state.isAsleep() || state.hasSeen(dress))
        return std::nullopt;

    const ResidentId resident = house.rota[state.turn];
    state.seen |= dress.bit();
    state.turn = (state.turn + 1) % house.rota.size();

    Household& household = state.household;
    const int candy = kid == KidId::Rolo ? 0 : household.spare(couldGet(kid, worn, resident, household));
    household.candy -= candy;
    household.chaos += chaosMadeBy(kid);
    const Greeting usual = seeOff(resident, household);
    return Visit{kid, resident, candy, chaosMadeBy(kid), household.isFunOver() ? Greeting::GoodNight : usual};
}

std::optional<int> offerAt(const HouseSpec& house, HouseState state, KidId kid, Costumes worn)
{
    const std::optional<Visit> visit = knock(house, state, kid, worn);
    return visit ? std::optional(visit->candy) : std::nullopt;
}

} // namespace puertas::halloween
