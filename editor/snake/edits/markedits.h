#pragma once

#include "model/snake/map.h"

#include <functional>

// Edits of a map's intent.
namespace puertas::editor {

using snake::Intent;

/// Marks a cell, or takes its mark off. A cell is never both a must and a decoy.
void toggleMustUse(Intent& intent, Cell cell);
void toggleDecoy(Intent& intent, Cell cell);
void unmark(Intent& intent, const std::function<bool(Cell)>& isUnmarked);

/// `where` must be a shift, a flip or a rotation. What it takes out of `bounds` is lost.
void carryMarks(Intent& intent, const std::function<Cell(Cell)>& where, const Area& bounds);
void joinMarks(Intent& intent, const Intent& more);

} // namespace puertas::editor
