#include "model/snake/analysis/planner.h"

#include "model/rules/snake/solver/statespace.h"

#include <queue>

namespace puertas::snake {
namespace {

Board withoutEnemies(Board board)
{
    board.laps.clear();
    board.props.dogs.clear();
    board.start.situation.metalGear.reset();
    return board;
}

int walkWithGatesOpen(Board board)
{
    board.props.circuits.clear();
    return Estimate(board, board.start.situation).turnsLeft(board.start.situation);
}

int stepsToALooseCrate(const Board& board, const Situation& situation)
{
    int nearest = limits::mapSide;
    for (int crate = 0; crate < situation.crates.size(); ++crate)
        if (!board.has(Board::Entity::Plate, situation.crates[crate]))
            nearest = std::min(nearest, stepsBetween(situation.snake, situation.crates[crate]));
    return nearest;
}

/// States waiting to be gone on from: the least cost first, and then the least of a second number.
using Agenda =
    std::priority_queue<std::tuple<qint64, quint64, StateTable::Index>,
                        std::vector<std::tuple<qint64, quint64, StateTable::Index>>, std::greater<>>;

} // namespace

Planner::Planner(const Board& board)
    : m_board(board), m_unguarded(withoutEnemies(board)), m_compass(board),
      m_estimate(m_unguarded, m_unguarded.start.situation), m_plainWalk(walkWithGatesOpen(m_unguarded)),
      m_plainPushes(m_estimate.pushesLeft(board.start.situation)), m_hasCratesEnough(m_plainPushes < never)
{
    if (!m_hasCratesEnough)
        m_plainPushes = 0;
}

int Planner::pushesLeft(const Situation& situation)
{
    return m_hasCratesEnough && situation.status != Status::Won ? m_estimate.pushesLeft(situation) : 0;
}

qint64 Planner::outlookOf(const Situation& situation)
{
    constexpr qint64 perErrand = 1000;
    constexpr qint64 whileGatesAreShut = 100;
    constexpr qint64 perPush = 10;
    constexpr qint64 perStep = 3;
    const auto [errands, steps] = m_compass.read(situation);
    const int pushes = pushesLeft(situation);
    return perErrand * errands + (pushes > 0 ? whileGatesAreShut + perPush * pushes : 0) +
           perStep * (pushes > 0 && errands == 0 ? stepsToALooseCrate(m_board, situation) : steps);
}

int Planner::mostTrials() const
{
    return m_plainWalk + 80'000 / std::max(8, int(m_board.laps.size()));
}

std::optional<int> Planner::trialsToWin(Random lots, const IsCancelled& isCancelled)
{
    StateSpace space(m_board, m_board.start, StateTable::Identity::Whole);
    StateTable& table = space.table();
    Agenda agenda;
    bool hasWon = false;
    const auto reach = [&](const Situation& next, const StateTable::Node& node) {
        hasWon = hasWon || next.status == Status::Won;
        if (const auto [index, isNew] = table.offer(next, node); isNew)
            agenda.emplace(node.turns + outlookOf(next), lots.next(), index);
    };
    reach(m_board.start.situation, {});
    for (int trials = 1; !agenda.empty() && trials <= mostTrials(); ++trials) {
        if (trials % 256 == 0 && isCancelled(space.bytes()))
            break;
        const StateTable::Index index = std::get<2>(agenda.top());
        agenda.pop();
        space.expand(table.situationAt(index), table.nodeAt(index), index, reach);
        if (hasWon)
            return trials;
    }
    return std::nullopt;
}

std::optional<int> Planner::fewestSwitches(const IsCancelled& isCancelled)
{
    constexpr int mostEffort = 25'000;
    if (!paysToStride(m_board, m_board.start.situation))
        return std::nullopt;
    StateSpace space(m_board, m_board.start, StateTable::Identity::Whole);
    space.goByStrides({});
    StateTable& table = space.table();
    // In place of turns, the table keeps how many times Snake has taken up a crate.
    std::vector<Cell> inHand{nowhere};
    Agenda agenda;
    agenda.emplace(0, 0, table.offer(m_board.start.situation, {}).index);
    for (int spent = 0; !agenda.empty() && spent < mostEffort && !isCancelled(); spent += space.effort()) {
        const StateTable::Index index = std::get<2>(agenda.top());
        agenda.pop();
        const Situation situation = table.situationAt(index);
        const StateTable::Node node = table.nodeAt(index);
        if (situation.status == Status::Won)
            return std::max(0, node.turns - 1);
        space.expand(situation, node, index,
                     [&, held = inHand[index]](const Situation& next, StateTable::Node stride) {
                         const int pushes = pushesLeft(next);
                         if (pushes >= never)
                             return;
                         const bool isPush = situation.crates.contains(next.snake);
                         stride.turns = node.turns + (isPush && next.snake != held);
                         if (const auto [at, isTaken] = table.offer(next, stride, true); isTaken) {
                             inHand.resize(table.size());
                             inHand[at] = isPush ? stride.move.targetFrom(next.snake) : held;
                             agenda.emplace(stride.turns, pushes, at);
                         }
                     });
    }
    return std::nullopt;
}

} // namespace puertas::snake
