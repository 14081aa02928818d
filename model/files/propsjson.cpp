#include "model/files/propsjson.h"

#include "model/core/limits.h"
#include "model/core/tr.h"

namespace puertas::files {
namespace {

/// In the order of Direction, and then off.
constexpr QStringView lookLetters = u"urdl-";

Cell readCell(const JsonNode& node)
{
    const auto xy = node.tuple(2);
    return {int(xy[0].integer(-limits::coordinate, limits::coordinate)),
            int(xy[1].integer(-limits::coordinate, limits::coordinate))};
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

QByteArray writeCamera(const snake::Camera& camera)
{
    QString looks;
    for (const snake::Look look : camera.looks)
        looks += look ? lookLetters[int(*look)] : lookLetters.back();
    return ObjectText()
        .add("at", toJson(camera.cell))
        .add("looks", looks)
        .addAll(camera.unknownKeys)
        .inOneLine();
}

QByteArray writeCircuit(const snake::Circuit& circuit)
{
    return ObjectText()
        .addText("plates", writeCells(circuit.plates))
        .addText("gates", writeCells(circuit.gates))
        .addAll(circuit.unknownKeys)
        .inOneLine();
}

} // namespace

std::vector<Cell> readCells(const std::vector<JsonNode>& nodes)
{
    std::vector<Cell> cells;
    std::ranges::transform(nodes, std::back_inserter(cells), readCell);
    return cells;
}

/// A map may have 65,536 corners of patrols, and taking each through a QJsonArray would stall the editor.
QByteArray writeCells(const std::vector<Cell>& cells)
{
    QByteArrayList texts;
    for (const Cell cell : cells)
        texts << '[' + QByteArray::number(cell.x) + ',' + QByteArray::number(cell.y) + ']';
    return '[' + texts.join(',') + ']';
}

snake::Props readProps(const JsonNode& map)
{
    snake::Props props;
    props.crates = readCells(map["crates"].optionalList(limits::crates));
    props.lockers = readCells(map["lockers"].optionalList(limits::lockers));
    props.dogs = readCells(map["dogs"].optionalList(limits::dogs));
    for (const JsonNode& circuit : map["circuits"].optionalList(limits::circuits))
        props.circuits.push_back({readCells(circuit["plates"].optionalList(limits::circuitCells)),
                                  readCells(circuit["gates"].optionalList(limits::circuitCells)),
                                  circuit.keysOtherThan({"plates", "gates"})});
    for (const JsonNode& camera : map["cameras"].optionalList(limits::cameras))
        props.cameras.push_back(
            {readCell(camera["at"]), readLooks(camera["looks"]), camera.keysOtherThan({"at", "looks"})});
    for (const JsonNode& duct : map["ducts"].optionalList(limits::ducts))
        props.ducts.push_back({readCells(duct.tuple(2))});
    return props;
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

} // namespace puertas::files
