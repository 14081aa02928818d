#include "model/rules/snake/solver/circuitbound.h"

#include <string_view>
#include <tuple>

namespace puertas::snake {

CircuitBound::CircuitBound(const Board& board, const Circuit& circuit, const Grid<bool>& passable)
    : m_board(board), m_circuit(circuit), m_passable(passable), m_goalsCutOff(board.width(), board.height()),
      m_enemies(int(board.laps.size() + board.props.dogs.size()) +
                board.start.situation.metalGear.has_value())
{
    Grid<bool> withoutGates = passable;
    for (const Cell gate : circuit.gates)
        withoutGates.set(gate, false);
    std::vector<Cell> goals = board.keys;
    goals.push_back(board.exit.cell);
    for (std::size_t goal = 0; goal < goals.size(); ++goal)
        for (const Cell cell : stepsTo(board, withoutGates, goals[goal]).find(never))
            if (withoutGates[cell])
                m_goalsCutOff.set(cell, m_goalsCutOff[cell] | 1U << goal);

    for (int i = 0; i < std::min<int>(std::ssize(circuit.plates), mostMatchedPlates); ++i) {
        const Cell plate = circuit.plates[i];
        m_pushesToPlate.push_back(spread(board, plate, [&](Cell cell, auto visit) {
            for (const Direction back : allDirections)
                if (const Cell pusher = cell.toward(back).toward(back);
                    board.isOpenGround(cell.toward(back)) && passable.contains(pusher) && passable[pusher])
                    visit(cell.toward(back));
        }));
        // From two steps away he can still push a crate into the gate.
        if (std::ranges::any_of(circuit.gates, [=](Cell gate) { return stepsBetween(gate, plate) <= 2; }))
            m_platesForSnake |= 1U << i;
    }
}

int CircuitBound::pushesLeft(const Situation& situation)
{
    if (m_enemies >= std::ssize(m_pushesToPlate) || !isInTheWay(situation))
        return 0;
    const std::string_view bytes(reinterpret_cast<const char*>(&situation.crates), sizeof(Crates));
    auto& [crates, pushes] = m_recent[std::hash<std::string_view>()(bytes) % m_recent.size()];
    if (!pushes || crates != situation.crates)
        std::tie(crates, pushes) = std::pair(situation.crates, match(situation.crates));
    return *pushes;
}

bool CircuitBound::isInTheWay(const Situation& situation) const
{
    const std::uint32_t goalsLeft = situation.keysLeft.bits() | 1U << m_board.keys.size();
    const auto isPropped = [&](Cell gate) { return situation.crates.contains(gate); };
    return (m_goalsCutOff[situation.snake] & goalsLeft) != 0 &&
           std::ranges::none_of(m_circuit.gates, isPropped);
}

/// Takes all for frozen, and thaws each that could be pushed if the thawed ones were out of its way.
Subset CircuitBound::frozenAmong(const Crates& crates) const
{
    Subset frozen = Subset::allOf(crates.size());
    const auto mayClear = [&](Cell cell) {
        const std::optional<int> crate = crates.indexOf(cell);
        return m_passable.contains(cell) && m_passable[cell] && !(crate && frozen.has(*crate));
    };
    const auto mayMove = [&](Cell crate) {
        return std::ranges::any_of(allDirections, [&](Direction way) {
            return m_board.isOpenGround(crate.toward(way)) && mayClear(crate.toward(way)) &&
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
    const std::uint32_t allPlates = Subset::allOf(m_pushesToPlate.size()).bits();
    // The fewest pushes that cover each set of plates, with the crates considered so far.
    std::array<int, 1 << mostMatchedPlates> toCover; // NOLINT(*-member-init)
    std::fill_n(toCover.begin(), allPlates + 1, never);
    toCover[0] = 0;
    for (int crate = 0; crate < crates.size(); ++crate) {
        std::array<int, mostMatchedPlates> toPlate{};
        for (std::size_t plate = 0; plate < m_pushesToPlate.size(); ++plate) {
            const int pushes = m_pushesToPlate[plate][crates[crate]];
            toPlate[plate] = pushes > 0 && frozen.has(crate) ? never : pushes;
        }
        for (std::uint32_t plates = allPlates; plates > 0; --plates) {
            for (std::uint32_t left = plates; left != 0; left &= left - 1) {
                const int plate = std::countr_zero(left);
                toCover[plates] = std::min(toCover[plates], toCover[plates ^ 1U << plate] + toPlate[plate]);
            }
        }
    }

    int fewest = never;
    for (std::uint32_t bare = 0; bare <= allPlates; ++bare)
        if (std::popcount(bare) <= m_enemies + ((bare & m_platesForSnake) != 0))
            fewest = std::min(fewest, toCover[allPlates ^ bare]);
    return fewest;
}

} // namespace puertas::snake
