#pragma once

#include "editor/snake/edits/mapedits.h"
#include "editor/snake/edits/propedits.h"

#include <variant>

namespace puertas::editor {

/// An entry of a map's palette.
using Paintable = std::variant<Piece, Prop>;

/// What shows on a cell of the map.
inline Paintable uppermostAt(const Map& map, Cell cell)
{
    const std::optional<snake::PlacedProp> placed = map.props.at(cell);
    return placed && snake::isTerrain(map.pieces[cell]) ? Paintable(placed->prop) : map.pieces[cell];
}

inline QString nameOf(Paintable paintable)
{
    return std::visit([](auto kind) { return displayName(kind); }, paintable);
}

QString spriteOf(Paintable paintable);
/// One sentence on what it does.
QString purposeOf(Paintable paintable);

} // namespace puertas::editor
