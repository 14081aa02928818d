#include "app/scene/flourish.h"

#include "app/scene/spriteitem.h"
#include "app/widgets/theme.h"

#include <QGraphicsPathItem>

namespace puertas::flourish {
namespace {

constexpr qreal flourishDepth = 5000;

Tween* perform(QGraphicsScene& scene, QGraphicsItem* item, int milliseconds, const Tween::Apply& apply)
{
    if (Tween::isOff()) {
        delete item;
        return nullptr;
    }
    item->setZValue(flourishDepth);
    scene.addItem(item);
    auto* tween = new Tween(&scene);
    QObject::connect(tween, &Tween::finished, tween, [tween, item] {
        delete item;
        tween->deleteLater();
    });
    tween->run(milliseconds, apply);
    return tween;
}

qreal fadingLate(qreal t)
{
    return std::min(1.0, 4 * (1 - t));
}

} // namespace

void toss(QGraphicsScene& scene, const QString& sprite, QPointF from, QPointF to, int milliseconds)
{
    auto* item = new SpriteItem(sprite);
    perform(scene, item, milliseconds, [=](qreal t) {
        item->setPos(from + (to - from) * t - QPointF(0, 240 * t * (1 - t)));
        item->setOpacity(fadingLate(t));
    });
}

void shower(QGraphicsScene& scene, const QStringList& sprites, QPointF from, qreal radius)
{
    constexpr int count = 14;
    for (int i = 0; i < count; ++i) {
        const QString& sprite = sprites[i % sprites.size()];
        auto* item = new SpriteItem(sprite);
        item->setScale(radius / 5 / item->boundingRect().height());
        const QPointF way = QLineF::fromPolar(radius * (0.6 + 0.2 * (i % 3)), 360.0 * i / count).p2();
        perform(scene, item, 650 + 40 * (i % 5), [=](qreal t) {
            item->setPos(from + way * t * (2 - t) + QPointF(0, radius * t * (t - 0.7)));
            item->setOpacity(fadingLate(t));
        });
    }
}

void recede(QGraphicsScene& scene, const QString& sprite, QPointF at)
{
    auto* item = new SpriteItem(sprite);
    perform(scene, item, 380, [=](qreal t) {
        item->setScale(1 - 0.12 * int(5 * t));
        item->setPos(at + QPointF(0, 8 * t));
        item->setOpacity(fadingLate(t));
    });
}

void flash(QGraphicsScene& scene, const QString& sprite, QPointF at)
{
    auto* item = new SpriteItem(sprite);
    item->setPos(at);
    perform(scene, item, 420, [=](qreal t) {
        // In a few steps, since each size is a new picture to rasterise.
        item->setScale(1.2 + 0.4 * std::min(3, int(t * 10)));
        item->setOpacity(std::min(1.0, 2 * (1 - t)));
    });
}

void ripple(QGraphicsScene& scene, QPointF at, const QColor& color)
{
    auto* ring = new QGraphicsEllipseItem;
    ring->setPos(at);
    ring->setPen(QPen(color, 8));
    perform(scene, ring, 400, [=](qreal t) {
        const qreal radius = 40 + 60 * t;
        ring->setRect(-radius, -radius, 2 * radius, 2 * radius);
        ring->setOpacity(1 - t);
    });
}

void rise(QGraphicsScene& scene, const QString& text, QPointF at, const QColor& color)
{
    const QString place = QString("rising from %1,%2").arg(at.x()).arg(at.y());
    for (auto* earlier : scene.findChildren<QVariantAnimation*>(place))
        if (earlier->state() == Tween::Running)
            earlier->setCurrentTime(earlier->duration());

    QPainterPath letters;
    letters.addText({}, gameFont(40), text);
    letters.translate(-letters.boundingRect().center());
    auto* outline = new QGraphicsPathItem(letters);
    outline->setPen(QPen(Theme::ink, 9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    auto* fill = new QGraphicsPathItem(letters, outline);
    fill->setPen(Qt::NoPen);
    fill->setBrush(color);
    Tween* tween = perform(scene, outline, 1100, [=](qreal t) {
        outline->setPos(at - QPointF(0, 60 * t));
        outline->setOpacity(fadingLate(t));
    });
    if (tween)
        tween->setObjectName(place);
}

void trail(QGraphicsScene& scene, QPointF from, QPointF to, const QColor& color, int milliseconds)
{
    // One line would have all that lies under its bounds repainted in each frame.
    constexpr qreal spacing = 70;
    constexpr int lifetime = 450;
    const int dots = std::clamp(int(QLineF(from, to).length() / spacing), 4, 16);
    for (int i = 0; i <= dots; ++i) {
        const qreal along = qreal(i) / dots;
        auto* dot = new QGraphicsEllipseItem(-11, -11, 22, 22);
        dot->setPos(from + (to - from) * along - QPointF(0, 200 * along * (1 - along)));
        dot->setPen(QPen(Theme::ink, 4));
        dot->setBrush(color);
        const int laidAt = qRound(along * milliseconds);
        perform(scene, dot, laidAt + lifetime,
                [=](qreal t) { dot->setVisible(t * (laidAt + lifetime) >= laidAt); });
    }
}

} // namespace puertas::flourish
