#include "model/snake/analysis/compass.h"

#include "model/rules/snake/solver/distances.h"

namespace puertas::snake {

Compass::Compass(const Board& board) : m_board(board)
{
    const Grid<bool> round = passableCells(board, board.start.situation, false);
    const Grid<bool> through = passableCells(board, board.start.situation, true);
    const auto goalsAt = [&](const std::vector<Cell>& cells) {
        std::vector<Goal> goals(cells.size());
        for (std::size_t i = 0; i < cells.size(); ++i)
            goals[i] = {stepsTo(board, round, cells[i]), stepsTo(board, through, cells[i])};
        return goals;
    };
    m_keys = goalsAt(board.keys);
    m_c4 = goalsAt(board.c4);
    m_exit = goalsAt({board.exit.cell});
}

int Compass::stepsToNearest(const std::vector<Goal>& goals, Subset among, const Situation& situation) const
{
    const bool mayBlast = situation.c4 > 0 || situation.cracksLeft != m_board.start.situation.cracksLeft;
    int nearest = never;
    for (int i = 0; i < std::ssize(goals); ++i)
        if (among.has(i))
            nearest = std::min(nearest,
                               (mayBlast ? goals[i].throughCracks : goals[i].roundCracks)[situation.snake]);
    return nearest;
}

Compass::Reading Compass::read(const Situation& situation) const
{
    if (situation.status == Status::Won)
        return {0, 0};
    const int toKey = stepsToNearest(m_keys, situation.keysLeft, situation);
    const int toGoal =
        situation.keysLeft.isEmpty() ? stepsToNearest(m_exit, Subset::allOf(1), situation) : toKey;
    const int c4Missing = std::max(m_board.c4Needed(situation) - situation.c4InHand(), int(toGoal == never));
    // Each hit is worth two, so that planting for it can be worth one.
    const int errands =
        2 * (situation.keysLeft.size() + c4Missing + situation.armor) - situation.charge.has_value();
    if (c4Missing > 0)
        return {errands, std::min(toKey, stepsToNearest(m_c4, situation.c4Left, situation))};
    return {errands, situation.metalGear && situation.keysLeft.isEmpty() ? 0 : toGoal};
}

} // namespace puertas::snake
