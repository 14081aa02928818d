#include "model/rules/snake/solver/circuitbound.h"

#include "model/rules/snake/solver/assignment.h"

#include <string_view>
#include <tuple>

namespace puertas::snake {
namespace {

bool mayComeTo(const Lap& lap, Cell plate)
{
    for (std::size_t corner = 0; corner < lap.size(); ++corner)
        if (Area::between(lap[corner], lap[(corner + 1) % lap.size()]).contains(plate))
            return true;
    return dutyOf(lap.size()) == Duty::Wandering;
}

/// How many might ever be on a plate of a circuit.
int enemiesFor(const Board& board, const Circuit& circuit, Keenness keenness)
{
    const auto mayBear = [&](const Lap& lap) {
        return keenness == Keenness::Blunt ||
               std::ranges::any_of(circuit.plates, [&](Cell plate) { return mayComeTo(lap, plate); });
    };
    return int(std::ranges::count_if(board.laps, mayBear) + std::ssize(board.props.dogs)) +
           board.start.situation.metalGear.has_value();
}

} // namespace

CircuitBound::CircuitBound(const Board& board, const Circuit& circuit, const Footing& footing,
                           const Grid<int>& stepsToExit, Keenness keenness)
    : m_board(board), m_passable(footing.passable), m_safe(footing.safe),
      m_allCrates(board.start.situation.crates.size()), m_opening{circuit.plates,
                                                                  {},
                                                                  enemiesFor(board, circuit, keenness)},
      m_goalsCutOff(board.width(), board.height()), m_gates(circuit.gates)
{
    Grid<bool> withoutGates = m_safe;
    for (const Cell gate : circuit.gates)
        withoutGates.set(gate, false);
    std::vector<Cell> goals = board.keys;
    goals.push_back(board.exit.cell);
    for (std::size_t goal = 0; goal < goals.size(); ++goal)
        for (const Cell cell : stepsTo(board, withoutGates, goals[goal]).find(never))
            if (withoutGates[cell])
                m_goalsCutOff.set(cell, m_goalsCutOff[cell] | 1U << goal);

    findThresholds(keenness);
    for (const Cell threshold : m_opening.thresholds)
        m_stepsFromThreshold = std::min(m_stepsFromThreshold, stepsToExit[threshold]);

    constexpr std::size_t mostBluntPlates = 8;
    for (const Cell plate : circuit.plates) {
        if (keenness == Keenness::Blunt && m_pushesToPlate.size() == mostBluntPlates)
            break;
        if (std::ranges::count(m_opening.thresholds, plate) > 0)
            m_platesForSnake |= 1U << m_pushesToPlate.size();
        m_pushesToPlate.push_back(spread(board, plate, [&](Cell cell, auto visit) {
            for (const Direction way : allDirections)
                if (const Cell from = cell.toward(opposite(way));
                    board.isOpenGround(from) && mayPushFrom(from, way))
                    visit(from);
        }));
    }
    if (keenness == Keenness::Sharp && spareCrates() < m_allCrates)
        m_layout.emplace(board, m_passable, groundForCrates());
}

bool CircuitBound::mayPushFrom(Cell crate, Direction way) const
{
    const Cell pusher = crate.toward(opposite(way));
    return m_board.isOpenGround(crate.toward(way)) && m_safe[crate] && m_safe.contains(pusher) &&
           m_safe[pusher];
}

/// From two steps away Snake can push a crate into a gate. That is of no use if it can never be pushed out.
void CircuitBound::findThresholds(Keenness keenness)
{
    const bool isBlunt = keenness == Keenness::Blunt;
    const auto isPlug = [&](Cell gate) {
        return !isBlunt &&
               std::ranges::none_of(allDirections, [&](Direction way) { return mayPushFrom(gate, way); });
    };
    std::ranges::copy_if(m_passable.find(true), std::back_inserter(m_opening.thresholds), [&](Cell cell) {
        return std::ranges::any_of(m_gates, [&](Cell gate) {
            const bool isInLine = cell.x == gate.x || cell.y == gate.y;
            const int steps = stepsBetween(cell, gate);
            return steps == 1 || (steps == 2 && (isBlunt || isInLine) && !isPlug(gate));
        });
    });
    std::erase_if(m_gates, isPlug);
}

/// Of those that are left when each plate has something to bear it down.
int CircuitBound::spareCrates() const
{
    return m_allCrates + m_opening.enemies + (m_platesForSnake != 0) - int(m_opening.plates.size());
}

/// Where a crate can be in a mission that is not lost.
Grid<bool> CircuitBound::groundForCrates() const
{
    Grid<bool> ground(m_board.width(), m_board.height());
    for (const Cell cell : m_passable.find(true)) {
        const auto reaches = [cell](const Grid<int>& pushes) { return pushes[cell] != never; };
        ground.set(cell, spareCrates() > 0 ? m_board.isOpenGround(cell)
                                           : std::ranges::any_of(m_pushesToPlate, reaches));
    }
    return ground;
}

/// A table of spare crates alone would say nothing.
int CircuitBound::cratesInNextTable() const
{
    return 1 + std::max(spareCrates(), m_table ? m_table->crates() : 0);
}

std::optional<std::int64_t> CircuitBound::entriesOfNextTable() const
{
    return m_layout ? m_layout->entriesFor(cratesInNextTable(), m_allCrates) : std::nullopt;
}

void CircuitBound::makeNextTable(const IsCancelled& isCancelled)
{
    m_table.emplace(m_board, *m_layout, m_opening, cratesInNextTable(), isCancelled);
    if (isCancelled())
        m_table.reset();
}

int CircuitBound::pushesLeft(const Situation& situation)
{
    if (m_opening.enemies >= std::ssize(m_pushesToPlate) || !isInTheWay(situation))
        return 0;
    const std::string_view bytes(reinterpret_cast<const char*>(&situation.crates), sizeof(Crates));
    auto& [crates, pushes] = m_recent[std::hash<std::string_view>()(bytes) % m_recent.size()];
    if (!pushes || crates != situation.crates)
        std::tie(crates, pushes) = std::pair(situation.crates, match(situation.crates));
    return *pushes;
}

int CircuitBound::turnsLeft(const Situation& situation)
{
    const int tabled =
        m_table && isInTheWay(situation) ? m_table->turnsLeft(situation) + m_stepsFromThreshold : 0;
    // Beside a table of most of the crates, matching them takes longer than it saves.
    if (tabled >= never || (tabled > 0 && 2 * m_table->crates() > m_allCrates))
        return std::min(tabled, never);
    return std::max(tabled, pushesLeft(situation) + 1);
}

bool CircuitBound::isInTheWay(const Situation& situation) const
{
    const std::uint32_t goalsLeft = situation.keysLeft.bits() | 1U << m_board.keys.size();
    const auto isPropped = [&](Cell gate) { return situation.crates.contains(gate); };
    return (m_goalsCutOff[situation.snake] & goalsLeft) != 0 && std::ranges::none_of(m_gates, isPropped);
}

/// Takes all for frozen, and thaws each that could be pushed if the thawed ones were out of its way.
Subset CircuitBound::frozenAmong(const Crates& crates) const
{
    Subset frozen = Subset::allOf(crates.size());
    const auto mayClear = [&](Cell cell) {
        const std::optional<int> crate = crates.indexOf(cell);
        return !crate || !frozen.has(*crate);
    };
    const auto mayMove = [&](Cell crate) {
        return std::ranges::any_of(allDirections, [&](Direction way) {
            return mayPushFrom(crate, way) && mayClear(crate.toward(way)) &&
                   mayClear(crate.toward(opposite(way)));
        });
    };
    for (Subset before; std::exchange(before, frozen) != frozen;)
        for (int crate = 0; crate < crates.size(); ++crate)
            if (frozen.has(crate) && mayMove(crates[crate]))
                frozen = frozen.without(crate);
    return frozen;
}

int CircuitBound::match(const Crates& crates) const
{
    const Subset frozen = frozenAmong(crates);
    Assignment bearers; // NOLINT(*-member-init): only the costs that are set are read.
    bearers.posts = int(m_pushesToPlate.size());
    bearers.candidates = crates.size() + m_opening.enemies + 1;
    for (int plate = 0; plate < bearers.posts; ++plate) {
        auto cost = bearers.costs[plate].begin();
        for (int crate = 0; crate < crates.size(); ++crate) {
            const int pushes = m_pushesToPlate[plate][crates[crate]];
            *cost++ = pushes > 0 && frozen.has(crate) ? never : pushes;
        }
        *std::fill_n(cost, m_opening.enemies, 0) = Subset(m_platesForSnake).has(plate) ? 0 : never;
    }
    return bearers.leastCost();
}

} // namespace puertas::snake
