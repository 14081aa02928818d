#include "model/rules/snake/sidegoal.h"

#include "model/rules/snake/history.h"

#include <algorithm>

namespace puertas::snake {

Cells groundAgainst(const Board& board, SideGoal goal)
{
    const auto cellsWith = [&](Prop prop) {
        Cells cells;
        for (const PlacedProp& placed : board.props.all())
            if (placed.prop == prop)
                cells.insert(placed.cell);
        return cells;
    };
    switch (goal) {
    case SideGoal::NoPush: return cellsWith(Prop::Crate);
    case SideGoal::NoDuct: return cellsWith(Prop::Duct);
    case SideGoal::NoLocker: return cellsWith(Prop::Locker);
    case SideGoal::NoGate: return cellsWith(Prop::Gate);
    case SideGoal::NoBlast: break;
    }
    return {board.cracks.begin(), board.cracks.end()};
}

bool meets(const Board& board, const Moves& moves, SideGoal goal)
{
    const Cells ground = groundAgainst(board, goal);
    return std::ranges::none_of(wayOf(board, moves), [&](Cell cell) { return ground.contains(cell); });
}

} // namespace puertas::snake
