#pragma once

#include "model/level.h"

namespace puertas {

/// The extensions that a level can be exported to, besides its own.
QStringList exportSuffixesFor(const Level& level);

/// Writes a level as its path's extension asks: `.mapa`, `.torre`, `.txt` or `.png`.
/// Returns one sentence for each thing that the written file could not hold.
Result<QStringList> exportLevel(const Level& level, const QString& path);

} // namespace puertas
