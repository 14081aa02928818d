#pragma once

#include "model/rules/web/wire.h"
#include "resources/drawing/sketch.h"

#include <QJsonObject>

namespace puertas::web {

/// Makes a page's pictures, and remembers the sprites that they need, so that it carries no others.
class Studio {
public:
    explicit Studio(Art art) : m_art(std::move(art)) {}

    QJsonArray sketch(const SketchEngine::Paint& paint)
    {
        return SketchEngine::sketch(paint, m_art, m_wanted);
    }
    /// Returns the name, or none if there is no such sprite.
    QString want(const QString& sprite);
    QJsonObject describeSprites();

private:
    Art m_art;
    std::set<QString> m_wanted;
};

// Plain values as the page's JSON.

QJsonArray toJson(QPointF point);
QJsonArray toJson(const QRectF& rect);
void merge(QJsonObject& object, const QJsonObject& more);

template <typename Range, typename Describe>
QJsonArray arrayOf(const Range& range, Describe describe)
{
    QJsonArray array;
    for (const auto& element : range)
        array.append(describe(element));
    return array;
}

template <typename... Values>
QJsonArray wireOf(const Values&... values)
{
    return arrayOf(WireWriter::of(values...), std::identity());
}

} // namespace puertas::web
