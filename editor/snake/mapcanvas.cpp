#include "editor/snake/mapcanvas.h"

#include "resources/drawing/mappainting.h"

#include <QPainterPath>

namespace puertas::editor {
namespace {

QRectF rectOfArea(const Area& area)
{
    return snake::rectOf(area.origin) | snake::rectOf(area.topRight());
}

QRectF rectOfDifferences(const Grid<Piece>& before, const Grid<Piece>& after)
{
    QRectF rect;
    for (int y = 0; y < after.height(); ++y)
        for (int x = 0; x < after.width(); ++x)
            if (before[{x, y}] != after[{x, y}])
                rect |= snake::rectOf({x, y});
    return rect;
}

} // namespace

MapCanvas::MapCanvas(Document& document, const MapOverlay& overlay)
    : Canvas(document), m_overlay(overlay), m_painted(document.shown())
{
    bindText(this, &QWidget::setAccessibleName, [] { return tr("Mapa"); });
    setViewportMargins(m_rows.thickness(), 0, 0, m_columns.thickness());
    connect(&document, &Document::shownChanged, this, &MapCanvas::updateWhatChanged);
    connect(&overlay, &MapOverlay::changed, viewport(), qOverload<>(&QWidget::update));
    updateWhatChanged();
    frameLevel();
}

QString MapCanvas::describePointer() const
{
    const Cell cell = snake::cellAt(pointer());
    if (!map().pieces.contains(cell))
        return {};
    //: A cell's x and y, and the piece on it.
    return tr("(%1,%2): %3").arg(cell.x).arg(cell.y).arg(displayName(map().pieces[cell]));
}

QRectF MapCanvas::bounds() const
{
    return snake::boundsOf(map().pieces);
}

QRectF MapCanvas::rectOf(const Place& place) const
{
    const Cell* cell = std::get_if<Cell>(&place);
    return cell ? snake::rectOf(areaOf(map()).nearestTo(*cell)) : QRectF();
}

QRectF MapCanvas::spotAt(QPointF point) const
{
    return snake::rectOf(snake::cellAt(point));
}

void MapCanvas::drawBackground(QPainter* painter, const QRectF& exposed)
{
    painter->fillRect(exposed, snake::voidColor);
    snake::paintRim(*painter, snake::boundsOf(map().pieces));
    snake::paintMap(*painter, map(), exposed);
    if (!document().isPreviewing())
        m_overlay.paint(*painter, map(), exposed);
    snake::paintPatrols(*painter, map(), m_tracks, exposed, 0.8);
    if (const Area* area = std::get_if<Area>(&document().shown().selection))
        marks::paintSelection(*painter, rectOfArea(*area));
}

void MapCanvas::resizeEvent(QResizeEvent* event)
{
    Canvas::resizeEvent(event);
    const QRect view = viewport()->geometry();
    m_columns.setGeometry(view.left(), view.bottom() + 1, view.width(), m_columns.thickness());
    m_rows.setGeometry(view.left() - m_rows.thickness(), view.top(), m_rows.thickness(), view.height());
}

void MapCanvas::updateWhatChanged()
{
    const Snapshot before = std::exchange(m_painted, document().shown());
    const Map& old = std::get<Map>(before.level);
    const bool overlaysToggled =
        std::exchange(m_wasPreviewing, document().isPreviewing()) != document().isPreviewing();
    m_columns.setCellCount(map().pieces.width());
    m_rows.setCellCount(map().pieces.height());
    const bool isRearranged = areaOf(old) != areaOf(map()) || old.patrols != map().patrols;
    if (isRearranged)
        m_tracks = snake::Tracks(map());
    if (overlaysToggled || isRearranged || before.selection != m_painted.selection)
        viewport()->update();
    else if (const QRectF changed = rectOfDifferences(old.pieces, map().pieces); !changed.isEmpty())
        updateArea(changed);
}

} // namespace puertas::editor
