#include "model/rules/snake/solver/relaxation.h"

namespace puertas::snake {
namespace {

/// The cells that a wanderer or Metal Gear might walk to.
Grid<bool> groundOfTheUnpredictable(const Board& board, const State& now)
{
    Grid<bool> ground(board.width(), board.height());
    std::vector<Cell> toVisit;
    if (now.situation.metalGear)
        toVisit.push_back(*now.situation.metalGear);
    for (std::size_t i = 0; i < now.guards.size(); ++i)
        if (dutyOf(board.laps[i].size()) == Duty::Wandering)
            toVisit.push_back(now.guards[i].cell);
    while (!toVisit.empty()) {
        const Cell cell = toVisit.back();
        toVisit.pop_back();
        if (!board.isOpenGround(cell) || ground[cell])
            continue;
        ground.set(cell, true);
        std::ranges::copy(ground.neighbours(cell), std::back_inserter(toVisit));
    }
    return ground;
}

} // namespace

Relaxation::Relaxation(Board real, const State& now)
    : board(std::move(real)), state{now.turn, now.situation, {}}
{
    const Grid<bool> unpredictable = groundOfTheUnpredictable(board, now);
    const std::vector<Lap> laps = std::exchange(board.laps, {});
    for (std::size_t i = 0; i < laps.size(); ++i) {
        if (dutyOf(laps[i].size()) == Duty::Sentry ||
            (!board.hasProps && !unpredictable[now.guards[i].cell])) {
            board.laps.push_back(laps[i]);
            state.guards.push_back(now.guards[i]);
        }
    }

    for (const Circuit& circuit : std::exchange(board.props.circuits, {}))
        for (const Cell gate : circuit.gates)
            board.tiles.set(gate, {});
    board.props.cameras.clear();
    board.cameraPeriod = 1;

    Situation& situation = state.situation;
    situation.c4 += std::exchange(situation.charge, std::nullopt).has_value();
    situation.metalGear.reset();
    situation.armor = 0;
    situation.crates = {};
    situation.dogs = {};
    situation.cameraTurns = 0;
    board.start = state;
}

} // namespace puertas::snake
