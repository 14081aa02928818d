#include "model/advice/tweaks.h"

#include "model/halloween/displaynames.h"

namespace puertas::halloween {
namespace {

using StreetTweaks = advice::TweakFamilies<Street>;
using advice::placeText;

bool isBare(const Street& street, Cell cell)
{
    return street.cells[cell] == Ground::Open && !street.roomAt(cell) && !street.houseAt(cell);
}

std::vector<Cell> bareCellsNear(const Street& street, Cell from)
{
    std::vector<Cell> cells = street.cells.area().cells();
    std::erase_if(cells, [&](Cell cell) { return stepsBetween(cell, from) > 3 || !isBare(street, cell); });
    return cells;
}

void addClocks(StreetTweaks& tweaks, const Street& street)
{
    tweaks.beginFamily();
    for (const int more : {-8, -5, -3, -2, -1, 1, 2, 3, 5, 8})
        if (const int steps = street.steps + more; steps > 0 && steps <= limits::streetSteps)
            tweaks.add(
                {},
                //: A suggested edit. %n is the new total of steps that the kids may walk in the night.
                [steps] { return Tr::tr("Dar %n paso(s)", nullptr, steps); },
                [steps](Street& edited) { edited.steps = steps; });
}

void addKids(StreetTweaks& tweaks, const Street& street)
{
    for (const auto& [kid, ground] : {std::pair(KidId::Tito, Ground::Tito), {KidId::Rolo, Ground::Rolo}}) {
        tweaks.beginFamily();
        const Cell from = street.cells.find(ground).front();
        for (const Cell to : bareCellsNear(street, from))
            tweaks.add({from, to}, advice::Phrase([kid = kid] { return displayName(kid); }, from, to),
                       [from, to](Street& edited) {
                           edited.cells.set(to, edited.cells[from]);
                           edited.cells.set(from, Ground::Open);
                       });
    }
}

void addRooms(StreetTweaks& tweaks, const Street& street)
{
    tweaks.beginFamily();
    for (const ChangingRoom& room : street.rooms)
        tweaks.add(
            {room.at},
            //: A suggested edit. %1 is the changing room's cell, such as (3,4).
            [at = room.at] { return Tr::tr("Quitar el probador de %1").arg(placeText(at)); },
            [room](Street& edited) { std::erase(edited.rooms, room); });
    tweaks.beginFamily();
    for (const ChangingRoom& room : street.rooms)
        for (const Cell to : bareCellsNear(street, room.at))
            tweaks.add({room.at, to}, advice::Phrase([] { return Tr::tr("Probador"); }, room.at, to),
                       [from = room.at, to](Street& edited) { edited.rooms[*edited.roomAt(from)].at = to; });
}

void addObstacles(StreetTweaks& tweaks, const Street& street)
{
    tweaks.beginFamily();
    for (const Cell cell : street.cells.find(Ground::Obstacle))
        tweaks.add(
            {cell},
            //: A suggested edit. %1 is the obstacle's cell, such as (3,4).
            [cell] { return Tr::tr("Quitar el obstáculo de %1").arg(placeText(cell)); },
            [cell](Street& edited) { edited.cells.set(cell, Ground::Open); });
    tweaks.beginFamily();
    for (const Cell cell : street.cells.area().cells())
        if (isBare(street, cell))
            tweaks.add(
                {cell},
                //: A suggested edit. %1 is a cell of the street, such as (3,4).
                [cell] { return Tr::tr("Poner un obstáculo en %1").arg(placeText(cell)); },
                [cell](Street& edited) { edited.cells.set(cell, Ground::Obstacle); });
}

void addRotas(StreetTweaks& tweaks, const Street& street)
{
    tweaks.beginFamily();
    for (std::size_t i = 0; i < street.houses.size(); ++i) {
        const HouseSpec& house = street.houses[i];
        const Cell doorstep = street.doorstepOf(house);
        for (const ResidentId first : residentNames.values()) {
            if (first == house.rota.front())
                continue;
            tweaks.add(
                {doorstep},
                //: A suggested edit: who answers the door first. %1 is a resident's name; %2 is the house's
                //: cell, such as (3,4).
                [=] {
                    return Tr::tr("Que abra primero %1 en %2").arg(displayName(first), placeText(doorstep));
                },
                [=](Street& edited) {
                    std::vector<ResidentId>& rota = edited.houses[i].rota;
                    if (const auto later = std::ranges::find(rota, first); later != rota.end())
                        *later = rota.front();
                    rota.front() = first;
                });
        }
    }
}

} // namespace
} // namespace puertas::halloween

namespace puertas::advice {

std::vector<Tweak> tweaksOf(const halloween::Street& street)
{
    using namespace halloween;
    StreetTweaks tweaks;
    for (const auto addSome : {addClocks, addKids, addRooms, addObstacles, addRotas})
        addSome(tweaks, street);
    return tweaks.inTurns(120);
}

} // namespace puertas::advice
