#include "editor/tower/towercanvas.h"

#include "editor/tower/analysis/trails.h"
#include "editor/tower/edits/hits.h"
#include "editor/tower/linkpainting.h"
#include "resources/drawing/towerpainting.h"

namespace puertas::editor {

TowerCanvas::TowerCanvas(Document& document, const TowerAnalysis& analysis)
    : Canvas(document), m_analysis(analysis)
{
    bindText(this, &QWidget::setAccessibleName, [] { return tr("Torre"); });
    setViewportUpdateMode(FullViewportUpdate); // How links are drawn depends on all that is in view.
    connect(&document, &Document::shownChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&analysis, &TowerAnalysis::changed, viewport(), qOverload<>(&QWidget::update));
    frameLevel();
}

QString TowerCanvas::describePointer() const
{
    if (const auto door = doorUnder(shown(), pointer()))
        return tr("Piso %1, puerta %2").arg(door->floor + 1).arg(door->door + 1);
    const std::optional<Spot> spot = spotUnder(shown(), pointer());
    if (!spot || spot->cell < 0 || spot->cell >= shown().floors[spot->floor].width)
        return {};
    return tr("Piso %1, celda %2").arg(spot->floor + 1).arg(spot->cell);
}

void TowerCanvas::showRoutes(bool shown)
{
    m_showsRoutes = shown;
    viewport()->update();
}

void TowerCanvas::showUnreached(bool shown)
{
    m_showsUnreached = shown;
    viewport()->update();
}

QRectF TowerCanvas::bounds() const
{
    return tower::boundsOf(shown());
}

QRectF TowerCanvas::rectOf(const Place& place) const
{
    if (const auto* door = std::get_if<DoorRef>(&place))
        return tower::doorRect(document().as<Tower>(), *door);
    if (const auto* floor = std::get_if<FloorRef>(&place))
        return tower::platformRect(document().as<Tower>(), floor->floor);
    return {};
}

QRectF TowerCanvas::spotAt(QPointF point) const
{
    const Tower& tower = document().as<Tower>();
    QRectF column(0, tower::floorAt(point) * tower::storeyHeight, tower::cellWidth, tower::storeyHeight);
    if (!tower.floors.empty()) {
        const Spot spot = nearestSpot(tower, point);
        column.moveLeft(tower::standingPoint(tower, spot.floor, spot.cell).x() - tower::cellWidth / 2.0);
    }
    return column;
}

QRectF TowerCanvas::pointerFrame() const
{
    const std::optional<DoorRef> door = doorUnder(shown(), pointer());
    return door ? tower::doorRect(shown(), *door) : Canvas::pointerFrame();
}

void TowerCanvas::drawBackground(QPainter* painter, const QRectF& exposed)
{
    tower::paintTower(*painter, shown(), exposed);
    paintSelection(*painter);

    const std::optional<DoorRef> hovered = isPointerShown() ? doorUnder(shown(), pointer()) : std::nullopt;
    paintWiring(*painter, shown(), hovered, mapToScene(viewport()->rect()).boundingRect());
    paintFloorNumbers(*painter);
    if (const auto& layout = m_analysis.findings().layout; layout && !document().isPreviewing())
        paintFindings(*painter, *layout);
}

void TowerCanvas::paintSelection(QPainter& painter) const
{
    const Selection& selection = document().shown().selection;
    if (const auto* floor = std::get_if<FloorRef>(&selection))
        marks::paintSelection(painter, tower::platformRect(shown(), floor->floor)
                                           .adjusted(0, tower::platformHeight - tower::storeyHeight, 0, 0));
    if (const auto* doors = std::get_if<Doors>(&selection))
        for (const DoorRef ref : *doors)
            marks::paintSelection(painter, tower::doorRect(shown(), ref));
}

void TowerCanvas::paintFloorNumbers(QPainter& painter) const
{
    constexpr qreal pixelsPerNumber = 20;
    const int stride = qCeil(pixelsPerNumber / (tower::storeyHeight * zoom()));
    const qreal x = bounds().left();
    for (int floor = 0; floor <= shown().lastFloor(); floor += stride)
        marks::paintTag(painter, {x, tower::platformRect(shown(), floor).center().y()},
                        QString::number(floor + 1), marks::highlight);
}

void TowerCanvas::paintFindings(QPainter& painter, const TowerAnalysis::Layout& layout) const
{
    if (m_showsUnreached)
        for (const DoorRef ref : layout.unreached)
            marks::paintProblem(painter, tower::doorRect(shown(), ref), false);
    if (m_showsRoutes)
        for (const tower::Player player : tower::bothPlayers)
            marks::paintTrail(painter, trailOf(shown(), player, layout.routes[player]));
}

} // namespace puertas::editor
