#pragma once

#include "model/files/jsonnode.h"
#include "model/pack.h"

namespace puertas::files {

inline const QString packFormat = "puertas-pack";

Pack readPack(const JsonNode& node);
QByteArray writePack(const Pack& pack);

} // namespace puertas::files
