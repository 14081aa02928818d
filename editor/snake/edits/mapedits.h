#pragma once

#include "editor/document/selection.h"
#include "model/snake/map.h"

#include <QMargins>

/// Edits of a map's cells. In all of them a patrol goes wherever its guard goes, and a prop wherever its cell
/// does.
namespace puertas::editor {

using snake::Map;
using snake::Patrol;
using snake::Piece;

Map blankMap(int width = 12, int height = 9);

/// Passes over cells that are off the map. Snake, an exit or Metal Gear goes on the last cell alone, and
/// stops being anywhere else or being dealt.
void paint(Map& map, std::vector<Cell> cells, Piece piece);

// These three leave halves of circuits and ducts, as propedits.h explains.
/// An area's cells, patrols and props, as a map of their own.
Map clipOf(const Map& map, const Area& area);
void clear(Map& map, const Area& area);
/// Lays a clip as near to `origin` as it fits, growing the map only if the clip is larger. Returns where.
Area stamp(Map& map, const Map& clip, Cell origin);

/// Adds so many rows and columns on each side, or removes them. At least one cell must remain.
void resize(Map& map, const QMargins& growth);
/// At its right and its top, so that cells keep their coordinates.
void resize(Map& map, int width, int height);

enum class Turn { FlipHorizontally, FlipVertically, RotateClockwise };
void turn(Map& map, Turn how);

} // namespace puertas::editor
