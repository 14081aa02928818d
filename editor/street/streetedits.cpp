#include "editor/street/streetedits.h"

#include "model/core/tr.h"

namespace puertas::editor {

using halloween::ChangingRoom;
using halloween::Ground;
using halloween::HouseSpec;
using halloween::ResidentId;

Street blankStreet()
{
    Street street{
        {12, {9, 3, Ground::Open}, {{1, {ResidentId::Azucena, ResidentId::Jorge, ResidentId::Sandra}}}, {}}};
    street.cells.set({2, 0}, Ground::Rolo);
    street.cells.set({5, 0}, Ground::Tito);
    return street;
}

void resize(Street& street, int width, int height)
{
    const Street before = street;
    street.cells = {width, height, Ground::Open};
    street.houses.clear();
    street.rooms.clear();
    const Cell offset{0, height - before.cells.height()};
    stamp(street, before, before.cells.area(), offset);
    carryOrnaments(street.info.decoration, [&](Cell cell) {
        return cell.x < width && cell.y + offset.y >= 0 ? std::optional(cell + offset) : std::nullopt;
    });
}

void clear(Street& street, const Area& area)
{
    for (const Cell cell : area.cells())
        if (street.cells.contains(cell))
            street.cells.set(cell, Ground::Open);
    // What a typed file has put outside the street is marked on its edge, and is erased from there.
    const auto isInArea = [&](Cell cell) { return area.contains(street.cells.area().nearestTo(cell)); };
    std::erase_if(street.rooms, [&](const ChangingRoom& room) { return isInArea(room.at); });
    std::erase_if(street.houses, [&](const HouseSpec& house) { return isInArea(street.doorstepOf(house)); });
}

Area stamp(Street& street, const Street& source, const Area& area, Cell origin)
{
    const Cell offset = origin - area.origin;
    for (ChangingRoom room : source.rooms) {
        const bool isTaken = area.contains(room.at);
        room.at = room.at + offset;
        if (isTaken && street.cells.contains(room.at))
            put(street, room);
    }
    for (const Cell cell : area.cells())
        if (source.cells.contains(cell) && source.cells[cell] != Ground::Open &&
            street.cells.contains(cell + offset))
            put(street, cell + offset, source.cells[cell]);
    for (HouseSpec house : source.houses) {
        const bool isTaken = area.contains(source.doorstepOf(house));
        house.x += offset.x;
        if (isTaken && street.cells.contains(street.doorstepOf(house)))
            put(street, house);
    }
    const Area whole = street.cells.area();
    return Area::between(whole.nearestTo(origin), whole.nearestTo(area.topRight() + offset));
}

Area move(Street& street, const Area& area, Cell offset)
{
    const bool hasHouse = std::ranges::any_of(
        street.houses, [&](const HouseSpec& house) { return area.contains(street.doorstepOf(house)); });
    const Area origins{{}, street.cells.width() - area.width + 1, street.cells.height() - area.height + 1};
    const Cell origin = origins.nearestTo(area.origin + Cell{offset.x, hasHouse ? 0 : offset.y});
    if (origin == area.origin)
        return area;

    const Street before = street;
    clear(street, area);
    return stamp(street, before, area, origin);
}

void put(Street& street, Cell cell, Ground ground)
{
    if (ground == Ground::Obstacle) {
        std::erase_if(street.rooms, [cell](const ChangingRoom& room) { return room.at == cell; });
    } else if (ground != Ground::Open) {
        for (const Cell earlier : street.cells.find(ground))
            street.cells.set(earlier, Ground::Open);
    }
    street.cells.set(cell, ground);
}

void put(Street& street, const ChangingRoom& room)
{
    if (street.cells[room.at] == Ground::Obstacle)
        street.cells.set(room.at, Ground::Open);
    if (const std::optional<int> there = street.roomAt(room.at))
        street.rooms[*there] = room;
    else
        street.rooms.push_back(room);
}

void put(Street& street, const HouseSpec& house)
{
    if (const std::optional<int> there = street.houseAt(street.doorstepOf(house)))
        street.houses[*there] = house;
    else
        street.houses.push_back(house);
}

void insertFace(Street& street, FaceRef at, halloween::ResidentId resident)
{
    std::vector<halloween::ResidentId>& rota = street.houses[at.house].rota;
    rota.insert(rota.begin() + std::min<int>(at.place, rota.size()), resident);
}

std::optional<Failure> removeFace(Street& street, FaceRef face)
{
    std::vector<halloween::ResidentId>& rota = street.houses[face.house].rota;
    if (rota.size() == 1)
        return Failure{Tr::tr("Una casa necesita al menos un habitante.")};
    rota.erase(rota.begin() + face.place);
    return std::nullopt;
}

std::optional<Failure> moveFace(Street& street, FaceRef from, FaceRef to)
{
    const halloween::ResidentId resident = street.houses[from.house].rota[from.place];
    if (from.house == to.house && street.houses[from.house].rota.size() == 1)
        return std::nullopt;
    std::optional<Failure> failure = removeFace(street, from);
    insertFace(street, to, resident);
    return failure;
}

} // namespace puertas::editor
