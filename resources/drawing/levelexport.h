#pragma once

#include "model/pack.h"
#include "resources/drawing/art.h"

namespace puertas {

inline const QString pageSuffix = "html";
/// A page needs all of the games, so `app/web` has the one exporter, and lends it to the editor.
using PageExporter = std::function<Result<QStringList>(const Work&, const QString& path, const Skin&)>;

/// What a level's picture has besides the level.
struct PictureExtras {
    bool hasTitle = false;
    bool hasRoute = false; ///< That of its solution.
};

/// The extensions that a work can be exported to, besides its own.
QStringList exportSuffixesFor(const Work& work);

/// Writes a level as its path's extension asks: its own, `.txt`, `.png`, or `.gif` for its solution.
/// Returns one sentence for each thing that the written file could not hold.
Result<QStringList> exportLevel(const Level& level, const QString& path, const Art& art = {},
                                PictureExtras extras = {});
/// Likewise. A pack is noted as sent, and the sentences name its levels that have errors or cannot be won.
Result<QStringList> exportWork(const Work& work, const QString& path, const Art& art,
                               PictureExtras extras = {}, const PageExporter& exportPage = {});

} // namespace puertas
