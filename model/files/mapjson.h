#pragma once

#include "model/files/jsonnode.h"
#include "model/snake/map.h"

namespace puertas::files {

inline const QString mapFormat = "puertas-map";

/// Of a map, and of a replay on it: 2 if it has props, unless it keeps a wrong value that 2 would refuse.
int versionFor(const snake::Map& map);

snake::Map readMap(const JsonNode& node);
QByteArray writeMap(const snake::Map& map);

} // namespace puertas::files
