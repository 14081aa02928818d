#pragma once

#include "model/files/jsonnode.h"
#include "model/level.h"

namespace puertas::files {

/// The `format` of each kind of level.
QStringList levelFormats();

/// Of any kind, by its own `format`.
Level readLevel(const JsonNode& node);
QByteArray writeLevel(const Level& level);

} // namespace puertas::files
