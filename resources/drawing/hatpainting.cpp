#include "resources/drawing/hatpainting.h"

#include "resources/drawing/sprites.h"

namespace puertas {

QRectF hatRectOn(const QString& sprite, const QRectF& body)
{
    // By how their sprites' names begin, and in those sprites' units.
    static const std::array<std::pair<QString, QRectF>, 3> heads{
        {{"snake", {7, -23, 50, 44}}, {"tito-", {14, -25, 68, 60}}, {"mario-", {5, -17, 62, 54}}}};
    for (const auto& [hero, hat] : heads) {
        if (sprite.startsWith(hero)) {
            const qreal scale = body.width() / sprites::sizeOf(sprite).width();
            return {body.topLeft() + hat.topLeft() * scale, hat.size() * scale};
        }
    }
    return {};
}

void paintHat(QPainter& painter, const QString& sprite, const QRectF& body)
{
    const Art& art = Art::of(painter);
    if (const QRectF rect = hatRectOn(sprite, body);
        !art.hat.isEmpty() && !rect.isNull() && !sprites::isReplaced(sprite, art))
        sprites::draw(painter, art.hat, rect);
}

void paintHero(QPainter& painter, const QString& sprite, const QRectF& box)
{
    QRectF body({}, sprites::sizeOf(sprite));
    const QSizeF whole = body.united(hatRectOn(sprite, body)).size();
    body.setSize(body.size() * std::min(box.width() / whole.width(), box.height() / whole.height()));
    body.moveCenter(box.center());
    body.moveBottom(box.bottom());
    sprites::draw(painter, sprite, body);
    paintHat(painter, sprite, body);
}

} // namespace puertas
