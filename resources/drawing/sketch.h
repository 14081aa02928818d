#pragma once

#include "resources/drawing/art.h"

#include <QJsonArray>
#include <QPaintEngine>

#include <functional>
#include <set>

namespace puertas {

/// Notes what is painted instead of making pixels, for a web page to paint again at any size. A sketch is a
/// list of strokes, whose shapes are in `resources/web/pack.d.ts`. A sprite is noted by its name alone.
class SketchEngine final : public QPaintEngine {
public:
    using Paint = std::function<void(QPainter&)>;

    /// The names of the sprites that it uses are added to the set.
    static QJsonArray sketch(const Paint& paint, const Art& art, std::set<QString>& sprites);
    /// Null for a painter that makes pixels.
    static SketchEngine* of(const QPainter& painter);

    void drawSprite(const QString& name, const QRectF& target);

private:
    explicit SketchEngine(std::set<QString>& sprites) : QPaintEngine(AllFeatures), m_sprites(sprites) {}

    Type type() const override { return User; }
    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState&) override {} // Each stroke asks the painter instead.
    void drawPath(const QPainterPath& path) override;
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override;
    void drawTextItem(const QPointF& origin, const QTextItem& item) override;
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {} // All our pictures are sprites.

    void fill(const QPainterPath& path);
    void outline(const QPainterPath& path);
    /// Preceded by the painter's state, if that has changed.
    void add(const QJsonArray& stroke, const QTransform& inner = {});

    std::set<QString>& m_sprites;
    QJsonArray m_strokes;
    QJsonArray m_state;
};

} // namespace puertas
