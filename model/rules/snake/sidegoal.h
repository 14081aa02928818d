#pragma once

#include "model/rules/core/names.h"
#include "model/rules/snake/board.h"
#include "model/rules/snake/move.h"

namespace puertas::snake {

/// Something more to try for in a win. Each is a kind of cell to keep off.
enum class SideGoal { NoBlast, NoPush, NoDuct, NoLocker, NoGate };
inline constexpr auto sideGoalNames =
    namesOf<SideGoal>("no-blast", "no-push", "no-duct", "no-locker", "no-gate");

/// The cells that it keeps Snake off.
Cells groundAgainst(const Board& board, SideGoal goal);
bool meets(const Board& board, const Moves& moves, SideGoal goal);

} // namespace puertas::snake
