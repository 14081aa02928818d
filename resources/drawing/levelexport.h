#pragma once

#include "model/level.h"

namespace puertas {

inline bool fitsInTextBoard(const Level& level)
{
    return std::holds_alternative<snake::Map>(level);
}

/// Writes a level as its path's extension asks: `.mapa`, `.torre`, `.txt` or `.png`.
/// Returns one sentence for each thing that the written file could not hold.
Result<QStringList> exportLevel(const Level& level, const QString& path);

} // namespace puertas
