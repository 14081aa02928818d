#pragma once

#include "model/files/jsonnode.h"
#include "model/pack.h"

namespace puertas::files {

inline const QString packFormat = "puertas-pack";

/// Of any kind, by its own `format`.
Level readLevel(const JsonNode& node);
QByteArray writeLevel(const Level& level);

Pack readPack(const JsonNode& node);
QByteArray writePack(const Pack& pack);

} // namespace puertas::files
