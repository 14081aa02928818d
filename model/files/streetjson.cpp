#include "model/files/streetjson.h"

#include "model/files/gridjson.h"
#include "model/rules/core/limits.h"

namespace puertas::files {

namespace {

using halloween::Ground;
using halloween::HouseSpec;

constexpr int streetVersion = 1;

Grid<Ground> readGround(const JsonNode& node)
{
    const std::vector<JsonNode> rows = node.list(limits::streetRows);
    const qsizetype width = rows.empty() ? 0 : rows.front().text().size();
    //: %1 and %2 are the fewest and most rows; %3 and %4, the fewest and most cells in a row.
    if (std::ssize(rows) < limits::fewestStreetRows || width < limits::narrowestStreet ||
        width > limits::streetWidth)
        node.fail(Tr::tr("Una calle tiene de %1 a %2 filas, de %3 a %4 celdas cada una.")
                      .arg(limits::fewestStreetRows)
                      .arg(limits::streetRows)
                      .arg(limits::narrowestStreet)
                      .arg(limits::streetWidth));

    return readRows<Ground>(rows, [](QChar symbol) {
        const auto ground = Ground(symbol.toUpper().toLatin1());
        return std::ranges::count(halloween::allGrounds, ground) > 0 ? std::optional(ground) : std::nullopt;
    });
}

HouseSpec readHouse(const JsonNode& node)
{
    HouseSpec house{int(node["x"].integer(0, limits::streetWidth - 1)), {}};
    for (const JsonNode& resident : node["residents"].list(limits::residents))
        house.rota.push_back(resident.oneOf(halloween::residentNames));
    if (house.rota.empty())
        node["residents"].fail(Tr::tr("Una casa necesita al menos un habitante."));
    house.start = {node["candy"].integerOr(house.start.candy, 0, limits::candy),
                   node["chaos"].integerOr(0, -limits::chaos, limits::chaos)};
    house.unknownKeys = toUnknownKeys(node.keysOtherThan({"x", "residents", "candy", "chaos"}));
    return house;
}

halloween::ChangingRoom readRoom(const JsonNode& node)
{
    halloween::ChangingRoom room{readCell(node["at"])};
    for (const halloween::KidId who : halloween::siblings)
        if (const JsonNode costume = node[halloween::kidNames[who]])
            room.costumes[who] = costume.oneOf(halloween::costumeNames);
    room.unknownKeys = toUnknownKeys(node.keysOtherThan({"at", "tito", "juanita"}));
    return room;
}

QByteArray writeHouse(const HouseSpec& house)
{
    QJsonArray residents;
    for (const halloween::ResidentId resident : house.rota)
        residents.append(halloween::residentNames[resident]);
    return ObjectText()
        .add("x", house.x)
        .add("residents", residents)
        .add("candy", house.start.candy)
        .add("chaos", house.start.chaos)
        .addAll(toObject(house.unknownKeys))
        .inOneLine();
}

QByteArray writeRoom(const halloween::ChangingRoom& room)
{
    ObjectText text;
    text.add("at", toJson(room.at));
    for (const halloween::KidId who : halloween::siblings)
        if (room.costumes[who])
            text.add(halloween::kidNames[who], halloween::costumeNames[*room.costumes[who]]);
    return text.addAll(toObject(room.unknownKeys)).inOneLine();
}

} // namespace

halloween::Street readStreet(const JsonNode& node)
{
    node.requireFormat(streetFormat, streetVersion);
    halloween::Street street;
    street.info = readInfo(node, {"steps", "rows", "houses", "wardrobes"});
    street.steps = int(node["steps"].integer(1, limits::streetSteps));
    street.cells = readGround(node["rows"]);
    for (const JsonNode& house : node["houses"].list(limits::houses))
        street.houses.push_back(readHouse(house));
    for (const JsonNode& room : node["wardrobes"].optionalList(limits::changingRooms))
        street.rooms.push_back(readRoom(room));
    return street;
}

QByteArray writeStreet(const halloween::Street& street)
{
    QByteArrayList houses;
    QByteArrayList rooms;
    std::ranges::transform(street.houses, std::back_inserter(houses), writeHouse);
    std::ranges::transform(street.rooms, std::back_inserter(rooms), writeRoom);
    return ObjectText(streetFormat, streetVersion)
        .addInfo(street.info)
        .add("steps", street.steps)
        .addText("rows", writeRows(street.cells))
        .addText("houses", listInLines(houses))
        .addText("wardrobes", listInLines(rooms))
        .addRestOf(street.info)
        .inLines();
}

} // namespace puertas::files
