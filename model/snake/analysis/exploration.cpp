#include "model/snake/analysis/exploration.h"

#include "model/rules/snake/solver/statespace.h"

namespace puertas::snake {
namespace {

Cell nextGoalIn(const Board& board, const Situation& situation)
{
    if (!situation.keysLeft.isEmpty())
        return board.keys[std::countr_zero(situation.keysLeft.bits())];
    return situation.metalGear ? *board.start.situation.metalGear : board.exit.cell;
}

class Explorer {
public:
    Explorer(const Board& board, const IsCancelled& isCancelled) : m_board(board), m_isCancelled(isCancelled)
    {
        m_found.reached = Grid<bool>(board.width(), board.height());
    }

    const Exploration& search(StateTable::Identity identity)
    {
        constexpr int mostStates = 300'000;
        constexpr qint64 mostBytesOfGuards = 100 * 1024 * 1024;
        StateSpace space(m_board, m_board.start, identity);
        StateTable& table = space.table();
        table.offer(m_board.start.situation, {});
        for (StateTable::Index index = 0; index < table.size(); ++index) {
            if (index == mostStates || space.bytesOfGuards() > mostBytesOfGuards ||
                (index % 256 == 0 && m_isCancelled(space.bytes())))
                return m_found;
            const Situation situation = table.situationAt(index);
            note(situation);
            space.expand(
                situation, table.nodeAt(index), index,
                [&](const Situation& next, const StateTable::Node& node) { table.offer(next, node); });
        }
        m_found.isComplete = identity == StateTable::Identity::Whole;
        return m_found;
    }

private:
    void note(const Situation& situation)
    {
        m_found.reached.set(situation.snake, true);
        if (const std::pair left(situation.keysLeft.size(), int(situation.armor));
            !m_leastLeft || left < *m_leastLeft) {
            m_leastLeft = left;
            m_found.missedGoal = nextGoalIn(m_board, situation);
        }
    }

    const Board& m_board;
    const IsCancelled& m_isCancelled;
    Exploration m_found;
    std::optional<std::pair<int, int>> m_leastLeft; ///< Keys, and armor.
};

} // namespace

Exploration exploreReach(const Board& board, const IsCancelled& isCancelled)
{
    Explorer explorer(board, isCancelled);
    const Exploration& whole = explorer.search(StateTable::Identity::Whole);
    return whole.isComplete || board.laps.empty() ? whole
                                                  : explorer.search(StateTable::Identity::IgnoringGuards);
}

} // namespace puertas::snake
