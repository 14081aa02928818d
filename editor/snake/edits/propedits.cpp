#include "editor/snake/edits/propedits.h"

#include "editor/snake/edits/mapedits.h"

#include <set>

namespace puertas::editor {
namespace {

using snake::Camera;
using snake::Circuit;

template <typename List>
void appendAll(List& list, const List& more)
{
    list.insert(list.end(), more.begin(), more.end());
}

/// Clears cells of all that could not share them with a prop, and of others of its kind.
void makeRoom(Map& map, const std::set<Cell>& cells, Prop prop)
{
    removeProps(map.props, [&](Prop other, Cell cell) {
        return cells.contains(cell) && !canLieUnder(other, prop) && !canLieUnder(prop, other);
    });
    for (const Cell cell : cells)
        if (!canBear(map.pieces[cell], prop))
            map.pieces.set(cell, prop == Prop::Camera ? Piece::Wall : Piece::Floor);
    std::erase_if(map.patrols, [&](const Patrol& patrol) {
        return !patrol.empty() && cells.contains(patrol.front()) &&
               map.pieces[patrol.front()] != Piece::Guard;
    });
}

Camera* cameraAt(Map& map, Cell cell)
{
    const auto found = std::ranges::find(map.props.cameras, cell, &Camera::cell);
    return found == map.props.cameras.end() ? nullptr : &*found;
}

void layCamera(Map& map, Cell from, Cell to)
{
    const Cell way = to - from;
    const snake::Look look =
        from == to ? std::nullopt
                   : snake::Look(directionFrom({}, std::abs(way.x) >= std::abs(way.y) ? Cell{way.x, 0}
                                                                                      : Cell{0, way.y}));
    if (Camera* camera = cameraAt(map, from))
        return camera->looks.push_back(look);
    const auto open = std::ranges::find_if(allDirections, [&](Direction direction) {
        return map.pieces.contains(from.toward(direction)) &&
               map.pieces[from.toward(direction)] != Piece::Wall;
    });
    makeRoom(map, {from}, Prop::Camera);
    map.props.cameras.push_back({from,
                                 {look                          ? look
                                  : open == allDirections.end() ? Direction::Down
                                                                : *open}});
}

std::optional<int> circuitWith(const Props& props, Prop part, Cell cell)
{
    for (const snake::PlacedProp& placed : props.all())
        if (placed.prop == part && placed.cell == cell)
            return placed.index;
    return std::nullopt;
}

void layCircuit(Map& map, Cell plate, Cell gate)
{
    if (circuitWith(map.props, Prop::Gate, plate) || circuitWith(map.props, Prop::Plate, gate))
        std::swap(plate, gate); // It was dragged the other way.
    std::vector<Circuit>& circuits = map.props.circuits;
    const std::optional<int> ofPlate = circuitWith(map.props, Prop::Plate, plate);
    const std::optional<int> ofGate = circuitWith(map.props, Prop::Gate, gate);
    Circuit& circuit = ofPlate || ofGate ? circuits[ofPlate ? *ofPlate : *ofGate] : circuits.emplace_back();
    if (!ofPlate) {
        makeRoom(map, {plate}, Prop::Plate);
        circuit.plates.push_back(plate);
    }
    if (!ofGate) {
        makeRoom(map, {gate}, Prop::Gate);
        circuit.gates.push_back(gate);
    } else if (ofPlate && ofPlate != ofGate) {
        const Circuit other = std::exchange(circuits[*ofGate], {});
        appendAll(circuit.plates, other.plates);
        appendAll(circuit.gates, other.gates);
    }
}

} // namespace

void removeProps(Props& props, const std::function<bool(Prop, Cell)>& isRemoved)
{
    props.forEachList(
        [&](Prop prop, std::vector<Cell>& cells) { std::erase_if(cells, std::bind_front(isRemoved, prop)); });
    std::erase_if(props.cameras, [&](const Camera& camera) { return isRemoved(Prop::Camera, camera.cell); });
}

void carryProps(Props& props, const std::function<Cell(Cell)>& where)
{
    props.forEachList(
        [&](Prop, std::vector<Cell>& cells) { std::ranges::transform(cells, cells.begin(), where); });
    for (Camera& camera : props.cameras) {
        for (snake::Look& look : camera.looks)
            if (look)
                look = directionFrom(where(camera.cell), where(camera.cell.toward(*look)));
        camera.cell = where(camera.cell);
    }
}

void joinProps(Props& props, const Props& more)
{
    appendAll(props.crates, more.crates);
    appendAll(props.lockers, more.lockers);
    appendAll(props.dogs, more.dogs);
    appendAll(props.cameras, more.cameras);
    props.circuits.resize(std::max(props.circuits.size(), more.circuits.size()));
    for (std::size_t i = 0; i < more.circuits.size(); ++i) {
        appendAll(props.circuits[i].plates, more.circuits[i].plates);
        appendAll(props.circuits[i].gates, more.circuits[i].gates);
    }
    props.ducts.resize(std::max(props.ducts.size(), more.ducts.size()));
    for (std::size_t i = 0; i < more.ducts.size(); ++i)
        appendAll(props.ducts[i].ends, more.ducts[i].ends);
}

void setApart(Props& props, const Props& others)
{
    props.circuits.insert(props.circuits.begin(), others.circuits.size(), {});
    props.ducts.insert(props.ducts.begin(), others.ducts.size(), {});
}

void dropDangling(Props& props, const Props& before)
{
    for (std::size_t i = props.circuits.size(); i-- > 0;) {
        const Circuit& circuit = props.circuits[i];
        const bool awaitsMending = i < before.circuits.size() && !before.circuits[i].isWhole() &&
                                   !(circuit.plates.empty() && circuit.gates.empty());
        if (!circuit.isWhole() && !awaitsMending)
            props.circuits.erase(props.circuits.begin() + std::ptrdiff_t(i));
    }
    std::erase_if(props.ducts, std::not_fn(&snake::Duct::isWhole));
}

void paint(Map& map, const std::vector<Cell>& cells, Prop prop)
{
    const Props before = map.props;
    std::set<Cell> onMap(cells.begin(), cells.end());
    std::erase_if(onMap, [&](Cell cell) { return !map.pieces.contains(cell); });
    makeRoom(map, onMap, prop);
    map.props.forEachList([&](Prop kind, std::vector<Cell>& list) {
        if (kind == prop)
            list.insert(list.end(), onMap.begin(), onMap.end());
    });
    dropDangling(map.props, before);
}

void lay(Map& map, Prop prop, Cell from, Cell to)
{
    if (!map.pieces.contains(from))
        return;
    const Props before = map.props;
    if (prop == Prop::Camera) {
        layCamera(map, from, to);
        return dropDangling(map.props, before);
    }

    to = map.pieces.area().nearestTo(to);
    // A click on an empty cell puts the other half on an empty neighbour, to be moved from there.
    if (from == to) {
        const auto neighbours = map.pieces.neighbours(from);
        const Cell* empty = std::ranges::find_if(neighbours, [&](Cell cell) { return map.isEmptyAt(cell); });
        if (empty == neighbours.end() || map.props.at(from))
            return;
        to = *empty;
    }
    if (prop == Prop::Duct) {
        makeRoom(map, {from, to}, prop);
        map.props.ducts.push_back({{from, to}});
    } else if (prop == Prop::Plate) {
        layCircuit(map, from, to);
    } else {
        layCircuit(map, to, from);
    }
    dropDangling(map.props, before);
}

bool removeLastLook(Map& map, Cell camera)
{
    Camera* found = cameraAt(map, camera);
    if (!found || found->looks.size() == 1)
        return false;
    found->looks.pop_back();
    return true;
}

} // namespace puertas::editor
