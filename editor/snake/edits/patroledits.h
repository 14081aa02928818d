#pragma once

#include "editor/snake/edits/mapedits.h"

/// Edits of patrols. They all keep each corner in line with the one before, by adding an elbow where it
/// is not.
namespace puertas::editor {

struct CornerRef {
    int patrol = 0;
    int corner = 0;
};

/// Of all the corners on a cell, a guard's own comes first.
std::optional<CornerRef> cornerAt(const Map& map, Cell cell);

/// Makes sure that there is a guard on a cell, and that it has a patrol, if only a sentry's.
Patrol& patrolFrom(Map& map, Cell guard);

/// An elbow goes on the side that is clear, and otherwise on the one that does not turn the guard back.
void extend(Patrol& patrol, Cell corner, const Grid<Piece>& pieces);

/// The neighbouring corners slide along with it. Moving the guard's own takes guard and patrol whole.
void moveCorner(Map& map, CornerRef ref, Cell to);

/// Without its first corner, the guard wanders again.
void removeCorner(Map& map, CornerRef ref);

} // namespace puertas::editor
