#pragma once

#include "editor/snake/edits/mapedits.h"

/// The cells that each drawing tool covers.
namespace puertas::editor {

/// From one end to the other. Each cell shares a side with the next, so that a corridor can be walked.
std::vector<Cell> lineBetween(Cell from, Cell to);

std::vector<Cell> outlineOf(const Area& area);

/// The cells of one piece that are joined by their sides to a cell of the grid, ending with that cell.
std::vector<Cell> patchAround(Cell start, Grid<Piece> pieces);

} // namespace puertas::editor
