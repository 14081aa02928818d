#include "model/halloween/rounds/knock.h"

#include "model/halloween/kid.h"

namespace puertas::halloween {

namespace {

/// Residents have no state, so every house and every thread shares these.
const Resident& residentOf(Host host)
{
    static const Azucena azucena;
    static const Jorge jorge;
    static const Sandra sandra;
    return *std::array<const Resident*, 3>{&azucena, &jorge, &sandra}[std::size_t(host)];
}

/// The candy that a kid asks for, and the chaos that he makes.
std::pair<int, int> demandsOf(Caller kid, Outfits worn, const Resident& host, const Household& house)
{
    const Costume& hers = costumeOf(worn.juanita);
    switch (kid) {
    case Caller::Tito: return {Tito::candyFrom(host, house, costumeOf(worn.tito), hers), Tito::chaosMade};
    case Caller::Juanita: return {Juanita::candyFrom(host, house, hers), Juanita::chaosMade};
    case Caller::Rolo: break;
    }
    return {0, Rolo::chaosMade};
}

} // namespace

std::vector<Guise> Guise::all()
{
    std::vector<Guise> guises{{Caller::Rolo}};
    for (const Sibling sibling : siblingNames.values())
        for (const Outfit outfit : outfitNames.values())
            guises.push_back({callerOf(sibling), outfit});
    return guises;
}

QString Guise::image() const
{
    return kid == Caller::Rolo ? callerNames[kid] + ".png" : imageOf(callerNames[kid], costumeOf(outfit));
}

std::optional<Answer> knock(const HouseSpec& house, HouseState& state, Caller kid, Outfits worn)
{
    const Guise guise = Guise::of(kid, worn);
    if (state.isAsleep() || state.hasSeen(guise))
        return std::nullopt;

    const Host host = house.rota[state.turn];
    const auto [candy, chaos] = demandsOf(kid, worn, residentOf(host), state.household);
    state.seen |= guise.bit();
    state.turn = (state.turn + 1) % house.rota.size();
    return Answer{host, residentOf(host).receive(state.household, candy, chaos), chaos};
}

std::optional<int> offerAt(const HouseSpec& house, HouseState state, Caller kid, Outfits worn)
{
    const std::optional<Answer> answer = knock(house, state, kid, worn);
    return answer ? std::optional(answer->farewell.candy) : std::nullopt;
}

} // namespace puertas::halloween
