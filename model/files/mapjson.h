#pragma once

#include "model/files/jsonnode.h"
#include "model/snake/map.h"

namespace puertas::files {

inline const QString mapFormat = "puertas-map";

/// Of a map that has props, and of a replay on one. All others are written as version 1, for release 1 to
/// open.
inline constexpr int versionWithProps = 2;

inline int versionFor(const snake::Map& map)
{
    return map.props.isEmpty() ? 1 : versionWithProps;
}

snake::Map readMap(const JsonNode& node);
QByteArray writeMap(const snake::Map& map);

} // namespace puertas::files
