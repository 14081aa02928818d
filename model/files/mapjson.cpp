#include "model/files/mapjson.h"

#include "model/core/limits.h"
#include "model/files/gridjson.h"
#include "model/files/intentjson.h"
#include "model/files/jsontext.h"
#include "model/files/propsjson.h"

namespace puertas::files {
namespace {

using snake::Piece;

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
    scatter.unknownKeys = node.keysOtherThan({"snake", "keys", "c4", "exit", "guards", "metalGear"});
    return scatter;
}

/// Those that the map uses, of the keys that release 1 let a designer keep anything under. A value that is
/// not ours stays an unknown key, and is renamed if ours comes to need its place.
QStringList laterKeysOf(const snake::Map& map)
{
    QStringList keys = map.props.isEmpty() ? QStringList() : propKeys;
    if (!map.intent.isEmpty())
        keys << intentKey;
    if (map.scenery != snake::Scenery::Base)
        keys << "scenery";
    if (map.sideGoal)
        keys << "sideGoal";
    return keys;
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
        .addAll(scatter.unknownKeys)
        .inOneLine();
}

} // namespace

snake::Map readMap(const JsonNode& node)
{
    const bool mayHaveProps = node.requireFormat(mapFormat, versionWithProps) == versionWithProps;
    snake::Map map;
    map.info = readInfo(node, QStringList{"seed", "rows", "patrols", "armor", "scatter"} +
                                  (mayHaveProps ? propKeys : QStringList()));
    map.pieces = readPieces(node["rows"]);
    for (const JsonNode& patrol : node["patrols"].optionalList(limits::guards))
        map.patrols.push_back(readCells(patrol.list(limits::patrolCorners)));
    if (mayHaveProps)
        map.props = readProps(node);
    if (const JsonNode seed = node["seed"])
        map.seed = Seed(seed.integer(0, std::numeric_limits<Seed>::max()));
    map.armor = node["armor"].integerOr(snake::Map::defaultArmor, 1, limits::armor);
    if (const JsonNode scatter = node["scatter"])
        map.scatter = readScatter(scatter);

    map.intent = readIntent(node[intentKey]);
    map.scenery = snake::sceneryNames.find(node["scenery"].value().toString()).value_or(snake::Scenery::Base);
    map.sideGoal = snake::sideGoalNames.find(node["sideGoal"].value().toString());
    for (const QString& key : laterKeysOf(map))
        map.info.unknownKeys.remove(key);
    if (node["scenery"].value() == snake::sceneryNames[snake::Scenery::Base])
        map.info.unknownKeys.remove("scenery");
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
        text.addText(intentKey, writeIntent(map.intent));

    return text.addAll(map.info.unknownKeys, laterKeysOf(map)).inLines();
}

} // namespace puertas::files
