#pragma once

#include "model/rules/snake/solver/solver.h"
#include "model/snake/map.h"

namespace puertas::snake {

/// The cells that Snake stands on to use whatever is marked on a cell:
/// - of a crate, a locker, a pickup, a cracked wall or bare floor, that cell;
/// - of a duct, either end, and of a plate, any gate of its circuit;
/// - of a camera, any that it can see, and of a dog, any within its range;
/// - of a patrol, any on its way, and of another guard, any within two steps.
Cells groundOfUse(const Board& board, Cell mark);

/// The search for a win that does without something that is marked as a must.
struct Shortcut {
    Cell mark;
    Solution solution;       ///< Unwinnable where there is no shortcut.
    std::vector<Cell> track; ///< The solution, as it is drawn.
};

Shortcut findShortcut(const Board& board, Cell mark, const IsCancelled& isCancelled = neverCancelled,
                      Budget budget = Budget::Full);
/// One sentence.
QString describe(const Shortcut& shortcut);

} // namespace puertas::snake
