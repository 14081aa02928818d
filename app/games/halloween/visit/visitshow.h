#pragma once

#include "model/halloween/resident.h"
#include "resources/language/wording.h"
#include <QGraphicsScene>

namespace puertas::halloween {

// How a visit is shown, in the classic night and on a street.

/// Candy flies from the door to a bag, and mischief the other way.
void showTreats(QGraphicsScene& scene, QPointF door, QPointF bag, int candy, int chaos);
/// The host and the kid are given by their ids.
Text visitText(const QString& host, const QString& kid, Farewell farewell);

} // namespace puertas::halloween
