#pragma once

#include "app/scene/actoritem.h"
#include "model/halloween/kid.h"
#include "resources/language/wording.h"
#include <QGraphicsScene>

namespace puertas::halloween {

// How kids and their visits are shown, in the classic night and on a street.

/// A sprite that follows a kid about a block of some width, with its feet where `feetAt` says.
ActorItem* addKid(QGraphicsScene& scene, const Kid& kid, qreal block,
                  const std::function<QPointF(Cell)>& feetAt);

/// Candy flies from the door to a bag, and mischief the other way.
void showTreats(QGraphicsScene& scene, QPointF door, QPointF bag, const Visit& visit);

Text visitText(const Visit& visit);

} // namespace puertas::halloween
