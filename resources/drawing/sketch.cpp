#include "resources/drawing/sketch.h"

#include <QJsonObject>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace puertas {
namespace {

class SketchPad final : public QPaintDevice {
public:
    explicit SketchPad(QPaintEngine& engine) : m_engine(engine) {}

    QPaintEngine* paintEngine() const override { return &m_engine; }

private:
    int metric(PaintDeviceMetric metric) const override
    {
        constexpr int dotsPerInch = 96;
        const bool isRatio = metric == PdmDevicePixelRatio || metric == PdmDevicePixelRatioScaled;
        return metric < PdmDevicePixelRatio    ? dotsPerInch
               : !isRatio                      ? 0
               : metric == PdmDevicePixelRatio ? 1
                                               : int(devicePixelRatioFScale());
    }

    QPaintEngine& m_engine;
};

double rounded(qreal value, double parts = 100)
{
    return std::round(value * parts) / parts;
}

/// As SVG spells it, to a tenth of a unit of the scene once it is transformed.
QString spelt(const QPainterPath& path, const QTransform& transform = {})
{
    const double parts = std::abs(transform.determinant()) > 2 ? 100 : 10;
    QString text;
    QPointF start;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        text += QString("%1%2 %3")
                    .arg("MLC "[element.type])
                    .arg(rounded(element.x, parts))
                    .arg(rounded(element.y, parts));
        if (element.isMoveTo())
            start = element;
        else if (start == element &&
                 (index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo()))
            text += 'Z';
    }
    return text;
}

/// As CSS spells it.
QString spelt(const QColor& color)
{
    return color.name() + (color.alpha() < 255 ? color.name(QColor::HexArgb).sliced(1, 2) : QString());
}

QJsonObject describeGradient(const QGradient& gradient, qreal unit)
{
    QJsonArray stops;
    for (const auto& [place, color] : gradient.stops())
        stops.append(QJsonArray{rounded(place), spelt(color)});
    QList<qreal> figures;
    if (gradient.type() == QGradient::RadialGradient) {
        const auto& round = static_cast<const QRadialGradient&>(gradient);
        figures = {round.focalPoint().x(), round.focalPoint().y(), 0,
                   round.center().x(),     round.center().y(),     round.radius()};
    } else {
        const auto& line = static_cast<const QLinearGradient&>(gradient);
        figures = {line.start().x(), line.start().y(), line.finalStop().x(), line.finalStop().y()};
    }
    QJsonArray shape;
    for (const qreal figure : figures)
        shape.append(rounded(figure * unit));
    return {{"shape", shape}, {"stops", stops}};
}

} // namespace

QJsonArray SketchEngine::sketch(const Paint& paint, const Art& art, std::set<QString>& sprites)
{
    const ArtScope scope(art);
    SketchEngine engine(sprites);
    SketchPad pad(engine);
    QPainter painter(&pad);
    paint(painter);
    return engine.m_strokes;
}

SketchEngine* SketchEngine::of(const QPainter& painter)
{
    return dynamic_cast<SketchEngine*>(painter.paintEngine());
}

void SketchEngine::drawSprite(const QString& name, const QRectF& target)
{
    m_sprites.insert(name);
    add({"sprite", name, rounded(target.x()), rounded(target.y()), rounded(target.width()),
         rounded(target.height())});
}

void SketchEngine::drawPath(const QPainterPath& path)
{
    fill(path);
    outline(path);
}

void SketchEngine::drawPolygon(const QPointF* points, int count, PolygonDrawMode mode)
{
    QPainterPath path;
    path.addPolygon(QList(points, points + count));
    if (mode != PolylineMode) {
        path.closeSubpath();
        fill(path);
    }
    outline(path);
}

void SketchEngine::drawTextItem(const QPointF& origin, const QTextItem& item)
{
    add({"text", item.text(), rounded(origin.x() + item.width() / 2), rounded(origin.y()),
         rounded(item.width()), item.font().pixelSize(), spelt(painter()->pen().color())});
}

void SketchEngine::fill(const QPainterPath& path)
{
    const QBrush& brush = painter()->brush();
    if (brush.style() == Qt::NoBrush || (brush.gradient() && path.boundingRect().isEmpty()))
        return;
    const char* rule = path.fillRule() == Qt::OddEvenFill ? "evenodd" : "nonzero";
    if (!brush.gradient())
        return add({"fill", spelt(path, painter()->transform()), rule, spelt(brush.color())});

    // A canvas has no space of its own for a gradient, so the path is taken into the gradient's.
    constexpr qreal boxUnits = 100;
    const QRectF box = path.boundingRect();
    const bool isInBox = brush.gradient()->coordinateMode() != QGradient::LogicalMode;
    const QTransform space =
        isInBox ? QTransform(box.width() / boxUnits, 0, 0, box.height() / boxUnits, box.x(), box.y())
                : brush.transform();
    add({"fill", spelt(space.inverted().map(path), space), rule,
         describeGradient(*brush.gradient(), isInBox ? boxUnits : 1)},
        space);
}

void SketchEngine::outline(const QPainterPath& path)
{
    const QPen& pen = painter()->pen();
    if (pen.style() == Qt::NoPen || pen.brush().style() == Qt::NoBrush || pen.widthF() == 0)
        return;
    QJsonArray dashes;
    for (const qreal dash : pen.dashPattern())
        dashes.append(rounded(dash * pen.widthF()));
    add({"outline", spelt(path, painter()->transform()), spelt(pen.color()), rounded(pen.widthF()),
         pen.capStyle() == Qt::RoundCap  ? "round"
         : pen.capStyle() == Qt::FlatCap ? "butt"
                                         : "square",
         pen.joinStyle() == Qt::RoundJoin   ? "round"
         : pen.joinStyle() == Qt::BevelJoin ? "bevel"
                                            : "miter",
         dashes});
}

void SketchEngine::add(const QJsonArray& stroke, const QTransform& inner)
{
    const QTransform world = painter()->worldTransform();
    const QTransform whole = inner * world;
    QJsonArray matrix;
    for (const qreal figure : {whole.m11(), whole.m12(), whole.m21(), whole.m22(), whole.dx(), whole.dy()})
        matrix.append(rounded(figure, 10'000));
    const QJsonArray state{"state", matrix, rounded(painter()->opacity()),
                           painter()->hasClipping() ? spelt(world.map(painter()->clipPath())) : QString()};
    if (std::exchange(m_state, state) != state)
        m_strokes.append(state);
    m_strokes.append(stroke);
}

} // namespace puertas
