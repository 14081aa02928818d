#pragma once

#include "model/pack.h"

namespace puertas::editor {

/// Without a stem it is one more of the pack's own. Returns the stem that it has.
QString putPicture(Pack& pack, QString stem, const PackPicture& picture);
/// One of the pack's own goes with the ornaments and portraits that show it.
void removePicture(Pack& pack, const QString& stem);

} // namespace puertas::editor
