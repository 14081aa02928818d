#include "model/files/mapjson.h"

#include "model/files/gridjson.h"
#include "model/files/jsontext.h"
#include "model/rules/core/limits.h"

namespace puertas::files {
namespace {

using snake::Piece;

constexpr int versionWithProps = 2;
const QStringList propKeys{"crates", "lockers", "dogs", "circuits", "cameras", "ducts"};
/// In the order of Direction, and then off.
constexpr QStringView lookLetters = u"urdl-";

template <typename Read>
auto readEach(const std::vector<JsonNode>& nodes, Read read)
{
    std::vector<decltype(read(nodes.front()))> values;
    std::ranges::transform(nodes, std::back_inserter(values), read);
    return values;
}

std::vector<Cell> readCells(const JsonNode& list, int limit)
{
    return readEach(list.optionalList(limit), readCell);
}

Grid<Piece> readPieces(const JsonNode& node)
{
    const std::vector<JsonNode> rows = node.list(limits::mapSide);
    if (rows.empty() || rows.front().text().isEmpty())
        node.fail(Tr::tr("El mapa no tiene ninguna celda."));
    if (rows.front().text().size() > limits::mapSide)
        rows.front().fail(snake::mapTooLarge().message);
    return readRows<Piece>(rows, snake::pieceFromSymbol);
}

snake::Scatter readScatter(const JsonNode& node)
{
    snake::Scatter scatter;
    scatter.snake = node["snake"].flag();
    scatter.keys = node["keys"].integerOr(0, 0, limits::keys);
    scatter.c4 = node["c4"].integerOr(0, 0, limits::c4);
    if (const JsonNode exit = node["exit"]) {
        if (exit.value() != "H" && exit.value() != "P")
            exit.failAsNoneOf("H, P");
        scatter.exit = snake::pieceFromSymbol(exit.text().front());
    }
    const JsonNode guards = node["guards"];
    scatter.guards =
        guards.value() == "auto" ? std::nullopt : std::optional(guards.integerOr(0, 0, limits::guards));
    scatter.metalGear = node["metalGear"].flag();
    scatter.unknownKeys =
        toUnknownKeys(node.keysOtherThan({"snake", "keys", "c4", "exit", "guards", "metalGear"}));
    return scatter;
}

snake::Looks readLooks(const JsonNode& node)
{
    snake::Looks looks;
    for (const QChar letter : node.optionalText(limits::cameraLooks)) {
        const qsizetype index = lookLetters.indexOf(letter.toLower());
        if (index < 0)
            node.failAsNoneOf("u, r, d, l, -");
        looks.push_back(index < std::ssize(allDirections) ? snake::Look(allDirections[index]) : std::nullopt);
    }
    if (looks.empty())
        node.failAsNoneOf("u, r, d, l, -");
    return looks;
}

snake::Camera readCamera(const JsonNode& node)
{
    return {readCell(node["at"]), readLooks(node["looks"]),
            toUnknownKeys(node.keysOtherThan({"at", "looks"}))};
}

snake::Circuit readCircuit(const JsonNode& node)
{
    return {readCells(node["plates"], limits::circuitCells), readCells(node["gates"], limits::circuitCells),
            toUnknownKeys(node.keysOtherThan({"plates", "gates"}))};
}

snake::Duct readDuct(const JsonNode& node)
{
    return {readEach(node.tuple(2), readCell)};
}

/// In version 1 their keys are lenient, since a designer could keep anything under them.
void readProps(const JsonNode& node, int version, snake::Map& map)
{
    const auto read = [&](const QString& key, auto& list, int limit, auto readOne) {
        const auto readAll = [&](const JsonNode& all) { list = readEach(all.optionalList(limit), readOne); };
        if (version < versionWithProps)
            return readLeniently(node, key, map.info.unknownKeys, readAll);
        readAll(node[key]);
        map.info.unknownKeys.remove(key);
    };
    read("crates", map.props.crates, limits::crates, readCell);
    read("lockers", map.props.lockers, limits::lockers, readCell);
    read("dogs", map.props.dogs, limits::dogs, readCell);
    read("circuits", map.props.circuits, limits::circuits, readCircuit);
    read("cameras", map.props.cameras, limits::cameras, readCamera);
    read("ducts", map.props.ducts, limits::ducts, readDuct);
}

snake::Intent readIntent(const JsonNode& node)
{
    node.requireOnly({"mustUse", "decoys", "locked"});
    const auto readArea = [](const JsonNode& area) {
        return Area::around(readEach(area.tuple(2), readCell));
    };
    return {readCells(node["mustUse"], limits::marks), readCells(node["decoys"], limits::marks),
            readEach(node["locked"].optionalList(limits::marks), readArea)};
}

/// A map may have 65,536 corners of patrols, and taking each through a QJsonArray would stall the editor.
QByteArray writeCells(const std::vector<Cell>& cells)
{
    QByteArrayList texts;
    for (const Cell cell : cells)
        texts << '[' + QByteArray::number(cell.x) + ',' + QByteArray::number(cell.y) + ']';
    return '[' + texts.join(',') + ']';
}

QByteArray writeCamera(const snake::Camera& camera)
{
    QString looks;
    for (const snake::Look look : camera.looks)
        looks += look ? lookLetters[int(*look)] : lookLetters.back();
    return ObjectText()
        .add("at", toJson(camera.cell))
        .add("looks", looks)
        .addAll(toObject(camera.unknownKeys))
        .inOneLine();
}

QByteArray writeCircuit(const snake::Circuit& circuit)
{
    return ObjectText()
        .addText("plates", writeCells(circuit.plates))
        .addText("gates", writeCells(circuit.gates))
        .addAll(toObject(circuit.unknownKeys))
        .inOneLine();
}

void addProps(ObjectText& map, const snake::Props& props)
{
    const auto addCells = [&](const QString& key, const std::vector<Cell>& cells) {
        if (!cells.empty())
            map.addText(key, writeCells(cells));
    };
    const auto addEach = [&](const QString& key, const auto& list, auto write) {
        QByteArrayList texts;
        std::ranges::transform(list, std::back_inserter(texts), write);
        if (!texts.isEmpty())
            map.addText(key, listInLines(texts));
    };
    addCells("crates", props.crates);
    addCells("lockers", props.lockers);
    addCells("dogs", props.dogs);
    addEach("circuits", props.circuits, writeCircuit);
    addEach("cameras", props.cameras, writeCamera);
    addEach("ducts", props.ducts, [](const snake::Duct& duct) { return writeCells(duct.ends); });
}

QByteArray writeIntent(const snake::Intent& intent)
{
    ObjectText text;
    if (!intent.mustUse.empty())
        text.addText("mustUse", writeCells(intent.mustUse));
    if (!intent.decoys.empty())
        text.addText("decoys", writeCells(intent.decoys));
    QByteArrayList areas;
    for (const Area& area : intent.locked)
        areas << writeCells({area.origin, area.topRight()});
    if (!areas.isEmpty())
        text.addText("locked", '[' + areas.join(',') + ']');
    return text.inOneLine();
}

QByteArray writeScatter(const snake::Scatter& scatter)
{
    return ObjectText()
        .add("snake", scatter.snake)
        .add("keys", scatter.keys)
        .add("c4", scatter.c4)
        .add("exit", scatter.exit ? QJsonValue(QString(QLatin1Char(char(*scatter.exit)))) : QJsonValue())
        .add("guards", scatter.guards ? QJsonValue(*scatter.guards) : QJsonValue("auto"))
        .add("metalGear", scatter.metalGear)
        .addAll(toObject(scatter.unknownKeys))
        .inOneLine();
}

} // namespace

int versionFor(const snake::Map& map)
{
    const auto hasWrongValue = [&](const QString& key) { return map.info.unknownKeys.contains(key); };
    return map.props.isEmpty() || std::ranges::any_of(propKeys, hasWrongValue) ? 1 : versionWithProps;
}

snake::Map readMap(const JsonNode& node)
{
    const int version = node.requireFormat(mapFormat, versionWithProps);
    snake::Map map;
    map.info = readInfo(node, {"seed", "rows", "patrols", "armor", "scatter"});
    map.pieces = readPieces(node["rows"]);
    for (const JsonNode& patrol : node["patrols"].optionalList(limits::guards))
        map.patrols.push_back(readEach(patrol.list(limits::patrolCorners), readCell));
    readProps(node, version, map);
    if (const JsonNode seed = node["seed"])
        map.seed = Seed(seed.integer(0, std::numeric_limits<Seed>::max()));
    map.armor = node["armor"].integerOr(snake::Map::defaultArmor, 1, limits::armor);
    if (const JsonNode scatter = node["scatter"])
        map.scatter = readScatter(scatter);

    QJsonObject& kept = map.info.unknownKeys;
    readLeniently(node, "intent", kept, [&](const JsonNode& intent) { map.intent = readIntent(intent); });
    readLeniently(node, "scenery", kept,
                  [&](const JsonNode& name) { map.scenery = name.oneOf(snake::sceneryNames); });
    readLeniently(node, "sideGoal", kept,
                  [&](const JsonNode& name) { map.sideGoal = name.oneOf(snake::sideGoalNames); });
    if (const auto limit = snake::exceededLimit(map))
        node.fail(limit->message);
    return map;
}

QByteArray writeMap(const snake::Map& map)
{
    ObjectText text(mapFormat, versionFor(map));
    text.addInfo(map.info);
    if (map.seed)
        text.add("seed", qint64(*map.seed));

    text.addText("rows", writeRows(map.pieces));

    QByteArrayList patrols;
    for (const snake::Patrol& patrol : map.patrols)
        patrols << writeCells(patrol);
    if (!patrols.isEmpty())
        text.addText("patrols", listInLines(patrols));
    addProps(text, map.props);
    if (map.armor != snake::Map::defaultArmor)
        text.add("armor", map.armor);
    if (map.scatter != snake::Scatter())
        text.addText("scatter", writeScatter(map.scatter));
    if (map.scenery != snake::Scenery::Base)
        text.add("scenery", snake::sceneryNames[map.scenery]);
    if (map.sideGoal)
        text.add("sideGoal", snake::sideGoalNames[*map.sideGoal]);
    if (!map.intent.isEmpty())
        text.addText("intent", writeIntent(map.intent));

    return text.addRestOf(map.info).inLines();
}

} // namespace puertas::files
