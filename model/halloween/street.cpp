#include "model/halloween/street.h"

#include "model/core/limits.h"
#include "model/core/tr.h"

namespace puertas::halloween {

namespace {

void checkKids(const Street& street, Problems& problems)
{
    for (const auto& [kid, name] : {std::pair(Ground::Rolo, "rolo"), {Ground::Tito, "tito"}}) {
        const std::vector<Cell> starts = street.cells.find(kid);
        if (starts.empty())
            problems.push_back({ProblemCode::NoKid, {}, name});
        else if (starts.size() > 1)
            problems.push_back({ProblemCode::ManyKids, starts[1], name});
    }
    for (const Cell tito : street.cells.find(Ground::Tito))
        if (street.cells[street.leftOf(tito)] == Ground::Obstacle)
            problems.push_back({ProblemCode::JuanitaBlocked, street.leftOf(tito)});
}

void checkHouses(const Street& street, Problems& problems)
{
    for (auto house = street.houses.begin(); house != street.houses.end(); ++house) {
        const Cell doorstep = street.doorstepOf(*house);
        const auto isTooClose = [&](const HouseSpec& other) {
            return street.columnsBetween(house->x, other.x) < HouseSpec::frontage;
        };
        if (!street.cells.contains(doorstep) || street.cells[doorstep] != Ground::Open ||
            street.roomAt(doorstep))
            problems.push_back({ProblemCode::BadDoorstep, doorstep});
        else if (std::any_of(street.houses.begin(), house, isTooClose))
            problems.push_back({ProblemCode::HousesTooClose, doorstep});
        warnOfUnknownKeys(problems, house->unknownKeys, doorstep);
    }
}

void checkRooms(const Street& street, Problems& problems)
{
    for (int index = 0; const ChangingRoom& room : street.rooms) {
        const bool isAlone = street.roomAt(room.at) == index++;
        if (!isAlone || !street.cells.contains(room.at) || street.cells[room.at] == Ground::Obstacle ||
            (!room.outfits.tito && !room.outfits.juanita))
            problems.push_back({ProblemCode::BadWardrobe, room.at});
        warnOfUnknownKeys(problems, room.unknownKeys, room.at);
    }
}

} // namespace

int Street::columnsBetween(int x, int otherX) const
{
    const int oneWay = wrapped({x - otherX, 0}).x;
    return std::min(oneWay, cells.width() - oneWay);
}

std::optional<int> Street::houseAt(Cell doorstep) const
{
    const auto found = std::ranges::find(houses, doorstep.x, &HouseSpec::x);
    return found != houses.end() && doorstepOf(*found) == doorstep
               ? std::optional<int>(found - houses.begin())
               : std::nullopt;
}

std::optional<int> Street::roomAt(Cell cell) const
{
    const auto found = std::ranges::find(rooms, cell, &ChangingRoom::at);
    return found != rooms.end() ? std::optional<int>(found - rooms.begin()) : std::nullopt;
}

Problems check(const Street& street)
{
    Problems problems;
    checkKids(street, problems);
    checkHouses(street, problems);
    checkRooms(street, problems);
    warnOfUnknownKeys(problems, street.info);
    return problems;
}

std::optional<Failure> exceededLimit(const Street& street)
{
    if (std::ssize(street.houses) > limits::houses)
        return Failure{Tr::tr("El límite de casas de una calle es %1.").arg(limits::houses)};
    if (std::ssize(street.rooms) > limits::changingRooms)
        return Failure{Tr::tr("El límite de probadores de una calle es %1.").arg(limits::changingRooms)};
    if (std::ranges::any_of(
            street.houses, [](const HouseSpec& house) { return std::ssize(house.rota) > limits::residents; }))
        return Failure{Tr::tr("El límite de habitantes de una casa es %1.").arg(limits::residents)};
    return std::nullopt;
}

} // namespace puertas::halloween
