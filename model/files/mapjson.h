#pragma once

#include "model/files/jsonnode.h"
#include "model/snake/map.h"

namespace puertas::files {

inline const QString mapFormat = "puertas-map";

snake::Map readMap(const JsonNode& node);
QByteArray writeMap(const snake::Map& map);

/// The symbols of a grid, one string a row from the top down.
QStringList rowsOf(const Grid<snake::Piece>& pieces);

} // namespace puertas::files
