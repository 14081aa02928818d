#include "app/games/halloween/visit/visitshow.h"

#include "app/scene/flourish.h"
#include "app/widgets/theme.h"
#include "model/core/tr.h"
#include "model/halloween/displaynames.h"
#include <QLocale>

namespace puertas::halloween {

ActorItem* addKid(QGraphicsScene& scene, const Kid& kid, qreal block,
                  const std::function<QPointF(Cell)>& feetAt)
{
    constexpr int stepTime = 130;
    auto* item = new ActorItem(kid.image(), SpriteItem::Anchor::Feet);
    item->setObjectName(kidNames[kid.id()]);
    QObject::connect(item, &QGraphicsObject::yChanged, item, [item] { item->setZValue(item->y()); });
    item->setPos(feetAt(kid.position()));
    item->stir();
    scene.addItem(item);

    QObject::connect(&kid, &Kid::imageChanged, item, [item, &kid] { item->setSprite(kid.image()); });
    QObject::connect(&kid, &Kid::moved, item, [=](Cell cell) {
        // Round the block, a kid walks in from the far side instead of crossing the street.
        if (const qreal way = feetAt(cell).x() - item->x(); std::abs(way) > block / 2)
            item->jumpTo(item->pos() + QPointF(std::copysign(block, way), 0));
        item->walkTo(feetAt(cell), stepTime, 10);
        item->stir();
    });
    return item;
}

void showTreats(QGraphicsScene& scene, QPointF door, QPointF bag, const Visit& visit)
{
    for (int i = 0; i < visit.candy; ++i)
        flourish::toss(scene, QString("candy-%1.png").arg(1 + i % 3), door + QPointF(i * 37 % 90 - 45, 0),
                       bag, 420 + 55 * i);
    for (int i = 0; i < visit.chaos; ++i)
        flourish::toss(scene, "chaos.png", bag, door + QPointF(i * 83 % 300 - 200, i * 47 % 120 - 130),
                       380 + 70 * i);
    if (visit.candy > 0)
        flourish::rise(scene, QLocale().positiveSign() + QString::number(visit.candy), door - QPointF(0, 85),
                       nightTheme.accent);
}

Text visitText(const Visit& visit)
{
    return [=] {
        //: All: %1 opens the door, %2 is the visiting kid, and %3 is the greeting.
        const QString line = visit.candy > 0
                                 ? Tr::tr("%1 le da %n caramelo(s) a %2 y dice: «%3»", nullptr, visit.candy)
                                 : Tr::tr("%2 hace bullicio, y %1 dice: «%3»");
        return line.arg(displayName(visit.resident), displayName(visit.kid), spoken(visit.greeting));
    };
}

} // namespace puertas::halloween
