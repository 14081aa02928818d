#pragma once

#include "model/level.h"
#include "model/pack.h"
#include "resources/drawing/art.h"

namespace puertas {

/// The extensions that a level can be exported to, besides its own.
QStringList exportSuffixesFor(const Work& work);

/// Writes a level as its path's extension asks: its own, `.txt` or `.png`.
/// Returns one sentence for each thing that the written file could not hold.
Result<QStringList> exportLevel(const Level& level, const QString& path, const Art& art = {});
/// Likewise. A pack is noted as sent, and the sentences name its levels that have errors or cannot be won.
Result<QStringList> exportWork(const Work& work, const QString& path, const Art& art);

} // namespace puertas
