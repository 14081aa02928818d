#include "model/advice/tweaks.h"

#include "model/rules/snake/patrol.h"
#include "model/snake/analysis/parts.h"

namespace puertas::snake {
namespace {

using advice::placeText;

constexpr int drawsPerFamily = 24;

Text nameAt(const Map& map, Cell cell)
{
    return [placed = map.props.at(cell), piece = map.pieces[cell]] {
        return placed && isTerrain(piece) ? displayName(placed->prop) : displayName(piece);
    };
}

void carryMarks(Map& map, Cell from, Cell to)
{
    std::ranges::replace(map.intent.mustUse, from, to);
    std::ranges::replace(map.intent.decoys, from, to);
}

/// Takes all that is on a cell to an empty one. A guard's patrol goes along.
void carry(Map& map, Cell from, Cell to)
{
    carryMarks(map, from, to);
    map.pieces.set(to, map.pieces[from]);
    map.pieces.set(from, Piece::Floor);
    for (Patrol& patrol : map.patrols)
        if (patrol.front() == from)
            std::ranges::transform(patrol, patrol.begin(), [=](Cell corner) { return corner + (to - from); });
    map.props.forEachList([=](Prop, std::vector<Cell>& cells) { std::ranges::replace(cells, from, to); });
}

class MapTweaks {
public:
    MapTweaks(const Map& map, const std::vector<Cell>& cellsOfInterest)
        : m_map(map), m_interest(cellsOfInterest)
    {
        addRemovals();
        addOpenings();
        addMoves();
        addRetimings();
        addPieces();
        addPatrols();
        addCameras();
        addLinks();
    }

    std::vector<advice::Tweak> sample() { return m_families.inTurns(480); }

private:
    void beginFamily() { m_families.beginFamily(); }

    bool isKept(Cell cell) const
    {
        const Intent& intent = m_map.intent;
        return intent.isLocked(cell) ||
               std::ranges::count(intent.mustUse, cell) + std::ranges::count(intent.decoys, cell) > 0;
    }

    void add(std::vector<Cell> cells, advice::Phrase phrase, std::function<void(Map&)> apply,
             bool addsPart = false)
    {
        if (std::ranges::none_of(cells, [this](Cell cell) { return isKept(cell); }))
            m_families.add(std::move(cells), std::move(phrase), std::move(apply), addsPart);
    }

    /// For one that leaves a piece on the map, and so may have a marked one.
    void addShift(Cell from, Cell to, advice::Phrase phrase, std::function<void(Map&)> apply)
    {
        if (!m_map.intent.isLocked(from) && (to == from || !isKept(to)))
            m_families.add({from, to}, std::move(phrase), std::move(apply));
    }

    bool isEmptyAt(Cell cell) const { return m_map.pieces.contains(cell) && m_map.isEmptyAt(cell); }

    /// Different empty cells, each within so many steps across and along of one of interest.
    Cells drawEmptyCells(int spread)
    {
        Cells cells;
        for (int draw = 0; draw < 4 * drawsPerFamily && std::ssize(cells) < drawsPerFamily; ++draw)
            if (const Cell cell = near(m_random.pick(m_interest), spread); isEmptyAt(cell))
                cells.insert(cell);
        return cells;
    }

    Cell near(Cell cell, int spread)
    {
        return cell + Cell{m_random.between(-spread, spread), m_random.between(-spread, spread)};
    }

    /// The last of the empty cells in a straight line from one, within so many steps.
    Cell endOfRun(Cell cell, Direction direction, int steps) const
    {
        for (; steps > 0 && isEmptyAt(cell.toward(direction)); --steps)
            cell = cell.toward(direction);
        return cell;
    }

    void addRemovals()
    {
        beginFamily();
        for (const Part& part : partsOf(m_map))
            add(
                //: A suggested edit. %1 is a piece and its cell, such as Guard (3,4).
                part.cells, [part] { return Tr::tr("Quitar: %1").arg(displayName(part)); },
                [part](Map& map) { map = without(map, part); });
    }

    void addOpenings()
    {
        beginFamily();
        Cells walls;
        for (const Cell cell : m_interest)
            for (const Cell wall : m_map.pieces.neighbours(cell))
                if (m_map.pieces[wall] == Piece::Wall || m_map.pieces[wall] == Piece::CrackedWall)
                    walls.insert(wall);
        for (const Cell wall : walls)
            if (!m_map.props.at(wall))
                add(
                    {wall},
                    //: A suggested edit: turn a wall into floor. %1 is its cell, such as (3,4).
                    [wall] { return Tr::tr("Abrir la pared de %1").arg(placeText(wall)); },
                    [wall](Map& map) { map.pieces.set(wall, Piece::Floor); });
    }

    void addMoves()
    {
        Cells movable;
        for (const Part& part : partsOf(m_map))
            if (part.kind != PartKind::Camera && part.kind != PartKind::CrackedWall)
                movable.insert(part.cells.begin(), part.cells.end());
        const auto addMovesOf = [this](const auto& cells) {
            beginFamily();
            for (const Cell from : cells)
                for (const Cell to : Area::between(from - Cell{2, 2}, from + Cell{2, 2}).cells())
                    if (stepsBetween(from, to) <= 2 && isEmptyAt(to))
                        addShift(from, to, advice::Phrase(nameAt(m_map, from), from, to),
                                 [from, to](Map& map) { carry(map, from, to); });
        };
        addMovesOf(movable);
        for (const Piece piece : {Piece::Snake, Piece::Exit, Piece::ReinforcedExit, Piece::MetalGear})
            addMovesOf(m_map.pieces.find(piece));
    }

    void addRetimings()
    {
        beginFamily();
        for (const Patrol& patrol : m_map.patrols) {
            const Cell guard = patrol.front();
            const Lap lap = lapOf(patrol);
            if (lap.size() == 1)
                continue;
            //: A suggested edit: a guard walks his round the other way. %1 is his cell, such as (3,4).
            if (guard == patrol.back())
                addShift(
                    guard, guard, [guard] { return Tr::tr("Invertir la ronda de %1").arg(placeText(guard)); },
                    [guard](Map& map) { reversePatrol(map, guard); });
            //: A suggested edit: a guard starts a step further along his round. %1 is his cell, such as
            //: (3,4).
            addShift(
                guard, guard.toward(directionFrom(guard, lap[1])),
                [guard] { return Tr::tr("Adelantar al guardia de %1").arg(placeText(guard)); },
                [guard](Map& map) { carryMarks(map, guard, advanceGuard(map, guard)); });
            //: A suggested edit: a guard starts a step further back on his round. %1 is his cell, such as
            //: (3,4).
            addShift(
                guard, guard.toward(directionFrom(guard, lap.back())),
                [guard] { return Tr::tr("Atrasar al guardia de %1").arg(placeText(guard)); },
                [guard](Map& map) { carryMarks(map, guard, setGuardBack(map, guard)); });
        }
        for (std::size_t i = 0; i < m_map.props.cameras.size(); ++i) {
            const Camera& camera = m_map.props.cameras[i];
            //: A suggested edit: a security camera's sweep runs one turn ahead. %1 is its cell, such as
            //: (3,4).
            if (camera.looks.size() > 1)
                addShift(
                    camera.cell, camera.cell,
                    [cell = camera.cell] { return Tr::tr("Adelantar la cámara de %1").arg(placeText(cell)); },
                    [i](Map& map) {
                        Looks& looks = map.props.cameras[i].looks;
                        std::rotate(looks.begin(), looks.begin() + 1, looks.end());
                    });
        }
    }

    template <typename Kind>
    static Text adding(Kind kind, Cell cell)
    {
        //: A suggested edit. %1 is a piece, such as Guard; %2 is a cell, such as (3,4).
        return [=] { return Tr::tr("Agregar: %1 %2").arg(displayName(kind), placeText(cell)); };
    }

    void addPieces()
    {
        for (const Piece piece : {Piece::Wall, Piece::Key, Piece::C4, Piece::Guard}) {
            beginFamily();
            for (const Cell cell : drawEmptyCells(piece == Piece::Wall ? 0 : piece == Piece::Key ? 4 : 1))
                add(
                    {cell}, adding(piece, cell),
                    [=](Map& map) {
                        map.pieces.set(cell, piece);
                        if (piece == Piece::Guard)
                            map.patrols.push_back({cell});
                    },
                    piece != Piece::Wall);
        }
        for (const auto& [kind, list] : {std::pair(Prop::Crate, &Props::crates),
                                         {Prop::Locker, &Props::lockers},
                                         {Prop::Dog, &Props::dogs}}) {
            beginFamily();
            for (const Cell cell : drawEmptyCells(1))
                add(
                    {cell}, adding(kind, cell),
                    [cell, list = list](Map& map) { (map.props.*list).push_back(cell); }, true);
        }
    }

    void addPatrols()
    {
        beginFamily();
        for (const Cell cell : drawEmptyCells(0)) {
            const Direction way = m_random.pick(allDirections);
            const Patrol patrol{endOfRun(cell, way, m_random.between(0, 3)),
                                endOfRun(cell, opposite(way), m_random.between(1, 3))};
            if (patrol[0] == patrol[1])
                continue;
            add(
                cellsOf(patrol),
                [patrol] {
                    //: A suggested edit: a guard who walks between the cells %1 and %2, such as (3,4).
                    return Tr::tr("Agregar una ronda de %1 a %2")
                        .arg(placeText(patrol[0]), placeText(patrol[1]));
                },
                [patrol](Map& map) {
                    map.pieces.set(patrol[0], Piece::Guard);
                    map.patrols.push_back(patrol);
                },
                true);
        }
    }

    /// Each looks across a cell of interest from a wall, or from the map's edge, and blinks.
    void addCameras()
    {
        beginFamily();
        for (const Cell watched : drawEmptyCells(0)) {
            const Direction way = m_random.pick(allDirections);
            const Cell end = endOfRun(watched, way, limits::mapSide);
            const Cell cell = m_map.pieces.contains(end.toward(way)) ? end.toward(way) : end;
            if (!isTerrain(m_map.pieces[cell]) || m_map.props.at(cell))
                continue;
            Looks looks(m_random.between(2, 4), opposite(way));
            looks[m_random.below(std::ssize(looks))].reset();
            add(
                {cell}, adding(Prop::Camera, cell),
                [cell, looks](Map& map) {
                    map.pieces.set(cell, Piece::Wall);
                    map.props.cameras.push_back({cell, looks});
                },
                true);
        }
    }

    void addLinks()
    {
        beginFamily();
        for (const Cell from : drawEmptyCells(1))
            if (const Cell to = near(from, 6); stepsBetween(from, to) > 2 && isEmptyAt(to))
                add(
                    {from, to},
                    [from, to] {
                        //: A suggested edit: a duct to crawl through, between the cells %1 and %2, such as
                        //: (3,4).
                        return Tr::tr("Agregar un conducto de %1 a %2").arg(placeText(from), placeText(to));
                    },
                    [from, to](Map& map) {
                        map.props.ducts.push_back({{from, to}});
                    },
                    true);

        // A gate alone would be of no use, so this one edit brings all that it takes.
        beginFamily();
        const std::vector<Cell> exits = m_map.pieces.find(Piece::Exit);
        std::vector<Cell> gates;
        for (const Cell exit : exits)
            std::ranges::copy_if(m_map.pieces.neighbours(exit), std::back_inserter(gates),
                                 [this](Cell cell) { return isEmptyAt(cell); });
        for (const Cell plate : gates.empty() ? Cells() : drawEmptyCells(3)) {
            const Cell crate = near(plate, 2);
            if (crate == plate || !isEmptyAt(crate))
                continue;
            std::vector<Cell> cells{plate, crate};
            cells.insert(cells.end(), gates.begin(), gates.end());
            add(
                cells,
                [plate] {
                    //: A suggested edit: gates bar the exit until a crate is pushed onto a pressure plate.
                    //: %1 is the plate's cell, such as (3,4).
                    return Tr::tr("Cerrar la salida, con un cajón y una placa en %1").arg(placeText(plate));
                },
                [=](Map& map) {
                    map.props.circuits.push_back({{plate}, gates});
                    map.props.crates.push_back(crate);
                },
                true);
        }
    }

    const Map& m_map;
    const std::vector<Cell>& m_interest;
    Random m_random{0};
    advice::TweakFamilies<Map> m_families;
};

} // namespace
} // namespace puertas::snake

namespace puertas::advice {

std::vector<Tweak> tweaksOf(const snake::Map& map, const std::vector<Cell>& cellsOfInterest)
{
    return snake::MapTweaks(map, cellsOfInterest).sample();
}

} // namespace puertas::advice
