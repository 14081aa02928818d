#include "model/files/towerjson.h"

#include "model/files/jsontext.h"
#include "model/rules/core/limits.h"

namespace puertas::files {
namespace {

constexpr int versionWithTricks = 2;
const QString randomItemName = "random";

/// A place outside the tower is an error of the draft, not of the file, so this is only a sanity check.
int readPlaceNumber(const JsonNode& node)
{
    return int(node.integer(-limits::coordinate, limits::coordinate));
}

tower::Loot readLoot(const JsonNode& node)
{
    if (!node)
        return {};
    if (node.value() == randomItemName)
        return tower::RandomItem();
    if (const auto item = tower::itemNames.find(node.value().toString()))
        return *item;
    node.failAsNoneOf(joined(tower::itemNames) + ", " + randomItemName);
}

// The keys of version 2. In version 1 a designer could keep anything under them.
const QStringList trickKeysOfDoor{"fitting", "wired"};
const QStringList trickKeysOfFloor{"lever"};
const QStringList trickKeysOfRules{"shoves"};

QJsonObject keptBeside(const QStringList& trickKeys, const UnknownKeys& unknownKeys, int version)
{
    QJsonObject kept = toObject(unknownKeys);
    if (version >= versionWithTricks)
        makeWayFor(trickKeys, kept);
    return kept;
}

tower::DoorSpec readDoor(const JsonNode& node, int version)
{
    tower::DoorSpec door{readPlaceNumber(node["x"])};
    if (const JsonNode to = node["to"]) {
        const auto numbers = to.tuple(2);
        door.to = DoorRef{readPlaceNumber(numbers[0]) - 1, readPlaceNumber(numbers[1]) - 1};
    }
    door.loot = readLoot(node["item"]);
    door.gold = node["gold"].flag();
    QStringList known{"x", "to", "item", "gold"};
    if (version >= versionWithTricks) {
        door.fitting = node["fitting"] ? node["fitting"].oneOf(tower::fittingNames) : tower::Fitting::None;
        door.isWired = node["wired"].flag();
        known << trickKeysOfDoor;
    }
    door.unknownKeys = toUnknownKeys(node.keysOtherThan(known));
    return door;
}

tower::Floor readFloor(const JsonNode& node, int version)
{
    tower::Floor floor{int(node["width"].integer(1, limits::floorWidth))};
    for (const JsonNode& door : node["doors"].optionalList(limits::doorsPerFloor))
        floor.doors.push_back(readDoor(door, version));
    // Links count doors as the screen shows them, whatever order they were typed in.
    std::ranges::stable_sort(floor.doors, {}, &tower::DoorSpec::x);
    QStringList known{"width", "doors"};
    if (version >= versionWithTricks) {
        if (const JsonNode lever = node["lever"])
            floor.lever = tower::Lever{readPlaceNumber(lever)};
        known << trickKeysOfFloor;
    }
    floor.unknownKeys = toUnknownKeys(node.keysOtherThan(known));
    return floor;
}

tower::Rules readRules(const JsonNode& node, int version)
{
    tower::Rules rules;
    QJsonObject kept = node.keysOtherThan({});
    const auto read = [&](const QString& key, auto reader) { readLeniently(node, key, kept, reader); };
    read("startingItems", [&](const JsonNode& items) { rules.startingItems = items.flag(); });
    read("bestOf", [&](const JsonNode& races) {
        if (races.value() != 1 && races.value() != 3 && races.value() != 5)
            races.failAsNoneOf("1, 3, 5");
        rules.bestOf = races.value().toInt();
    });
    read("rival", [&](const JsonNode& rival) { rules.rival = rival.oneOf(tower::rivalNames); });
    read("clues", [&](const JsonNode& clues) { rules.clues = clues.flag(); });
    read("character", [&](const JsonNode& who) { rules.character = who.oneOf(tower::characterNames); });
    if (version >= versionWithTricks)
        read("shoves", [&](const JsonNode& shoves) { rules.hasShoves = shoves.flag(); });
    rules.unknownKeys = toUnknownKeys(kept);
    return rules;
}

QByteArray writeRules(const tower::Rules& rules, int version)
{
    ObjectText text;
    if (rules.startingItems)
        text.add("startingItems", *rules.startingItems);
    if (rules.bestOf)
        text.add("bestOf", *rules.bestOf);
    if (rules.rival)
        text.add("rival", tower::rivalNames[*rules.rival]);
    if (rules.clues)
        text.add("clues", *rules.clues);
    if (rules.character)
        text.add("character", tower::characterNames[*rules.character]);
    if (rules.hasShoves)
        text.add("shoves", true);
    return text.addAll(keptBeside(trickKeysOfRules, rules.unknownKeys, version)).inOneLine();
}

QByteArray writeDoor(const tower::DoorSpec& door, int version)
{
    ObjectText text;
    text.add("x", door.x);
    if (door.to)
        text.add("to", toJson(*door.to));
    if (const auto* item = std::get_if<tower::Item>(&door.loot))
        text.add("item", tower::itemNames[*item]);
    if (std::holds_alternative<tower::RandomItem>(door.loot))
        text.add("item", randomItemName);
    if (door.gold)
        text.add("gold", true);
    if (door.fitting != tower::Fitting::None)
        text.add("fitting", tower::fittingNames[door.fitting]);
    if (door.isWired)
        text.add("wired", true);
    return text.addAll(keptBeside(trickKeysOfDoor, door.unknownKeys, version)).inOneLine();
}

QByteArray writeFloor(const tower::Floor& floor, int version)
{
    QByteArrayList doors;
    for (const tower::DoorSpec& door : floor.doors)
        doors << writeDoor(door, version);
    ObjectText text;
    text.add("width", floor.width);
    if (floor.lever)
        text.add("lever", floor.lever->x);
    return text.addText("doors", listInLines(doors))
        .addAll(keptBeside(trickKeysOfFloor, floor.unknownKeys, version))
        .inOneLine();
}

} // namespace

tower::Tower readTower(const JsonNode& node)
{
    const int version = node.requireFormat(towerFormat, versionWithTricks);
    tower::Tower tower;
    tower.info = readInfo(node, {"difficulty", "start", "floors"});
    readLeniently(node, "rules", tower.info.unknownKeys,
                  [&](const JsonNode& rules) { tower.rules = readRules(rules, version); });
    tower.difficulty = node["difficulty"].integerOr(1, 1, tower::hardestDifficulty);
    if (const JsonNode start = node["start"]) {
        const auto cells = start.tuple(2);
        tower.start = {readPlaceNumber(cells[0]), readPlaceNumber(cells[1])};
    }
    for (const JsonNode& floor : node["floors"].list(limits::floors))
        tower.floors.push_back(readFloor(floor, version));
    if (const auto limit = tower::exceededLimit(tower))
        node.fail(limit->message);
    return tower;
}

QByteArray writeTower(const tower::Tower& tower)
{
    const int version = tower.hasTricks() ? versionWithTricks : 1;
    ObjectText text(towerFormat, version);
    text.addInfo(tower.info).add("difficulty", tower.difficulty);
    if (tower.start)
        text.add("start", QJsonArray{tower.start->front(), tower.start->back()});
    if (tower.rules != tower::Rules())
        text.addText("rules", writeRules(tower.rules, version));

    QByteArrayList floors;
    for (const tower::Floor& floor : tower.floors)
        floors << writeFloor(floor, version);
    return text.addText("floors", listInLines(floors)).addRestOf(tower.info).inLines();
}

QJsonArray toJson(DoorRef ref)
{
    return {ref.floor + 1, ref.door + 1};
}

QJsonArray toJson(const std::vector<tower::Item>& items)
{
    QJsonArray names;
    for (const tower::Item item : items)
        names.append(tower::itemNames[item]);
    return names;
}

} // namespace puertas::files
