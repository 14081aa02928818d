#include "app/web/studio.h"

#include "resources/drawing/sprites.h"

namespace puertas::web {

QString Studio::want(const QString& sprite)
{
    return sprites::exists(sprite, m_art) ? *m_wanted.insert(sprite).first : QString();
}

QJsonObject Studio::describeSprites()
{
    QJsonObject all;
    for (const QString& name : m_wanted) {
        const QRectF rect({}, sprites::sizeOf(name, m_art));
        const auto own = m_art.skin.pictures.constFind(name.left(name.lastIndexOf('.')));
        const QJsonValue drawing =
            own == m_art.skin.pictures.cend()
                ? QJsonValue(sketch([&](QPainter& painter) { sprites::paintDrawing(painter, name, rect); }))
                : QString("data:image/%1;base64,%2").arg(own->format(), own->bytes().toBase64());
        all[name] = QJsonObject{{"size", toJson(rect.bottomRight())}, {"drawing", drawing}};
    }
    return all;
}

QJsonArray toJson(QPointF point)
{
    return {point.x(), point.y()};
}

QJsonArray toJson(const QRectF& rect)
{
    return {rect.x(), rect.y(), rect.width(), rect.height()};
}

void merge(QJsonObject& object, const QJsonObject& more)
{
    for (auto member = more.begin(); member != more.end(); ++member)
        object.insert(member.key(), *member);
}

} // namespace puertas::web
