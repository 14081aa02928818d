#pragma once

#include "editor/street/streetedits.h"
#include <QPointF>

namespace puertas::editor {

// What a point of a street's scene is on.

/// A house stands for its doorstep, and the sky for the top row.
Cell cellFor(const Street& street, QPointF point);
/// Where on a house a face would go: at a place of its sign, or else at the end.
std::optional<FaceRef> placeUnder(const Street& street, QPointF point);
/// Only a place that has a face.
std::optional<FaceRef> faceUnder(const Street& street, QPointF point);
/// The cell of the thing that a point is on. For Juanita it is her brother's.
std::optional<Cell> thingUnder(const Street& street, QPointF point);

} // namespace puertas::editor
