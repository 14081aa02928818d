#include "editor/tower/scene/towerlayers.h"

#include "editor/tower/analysis/trails.h"
#include "editor/tower/edits/hits.h"
#include "editor/tower/scene/linkpainting.h"
#include "resources/drawing/sprites.h"
#include "resources/drawing/towerpainting.h"

namespace puertas::editor {
namespace {

/// With as much above and below as a glow or a tag reaches.
QRectF bandOf(std::ptrdiff_t floor)
{
    return {Layer::everywhere.left(), (floor - 0.5) * tower::storeyHeight, Layer::everywhere.width(),
            2.0 * tower::storeyHeight};
}

/// A tower that has gained or lost a floor has new walls, so each stretch here is one floor.
QRectF bandOfFloors(const TowerChange& change)
{
    QRectF band;
    for (const auto& stretch : change.floors.stretches())
        band |= bandOf(stretch.start);
    return band;
}

bool hasSameWiring(const tower::Floor& a, const tower::Floor& b)
{
    const auto wiring = [](const DoorSpec& door) { return std::tuple(door.x, door.to, door.gold); };
    return a.width == b.width && std::ranges::equal(a.doors, b.doors, {}, wiring, wiring);
}

} // namespace

TowerLayer::TowerLayer(const QString& name, const Document& document)
    : Layer(name), m_document(document), m_bounds(tower::boundsOf(tower()))
{
    connect(&document, &Document::shownLevelChanged, this, [this](const LevelChange& change) {
        const QRectF before = std::exchange(m_bounds, tower::boundsOf(tower()));
        const auto& changed = change.as<TowerChange>();
        const bool looksTheSame =
            before == m_bounds && lookOf(changed.rest[Before]) == lookOf(changed.rest[After]);
        repaint(looksTheSame ? outdatedBy(changed) : everywhere);
    });
}

QRectF MasonryLayer::outdatedBy(const TowerChange& change) const
{
    return bandOfFloors(change);
}

void MasonryLayer::paintArea(QPainter& painter, const QRectF& exposed) const
{
    tower::paintMasonry(painter, tower(), lookOf(tower()), exposed);
}

QRectF DoorLayer::outdatedBy(const TowerChange& change) const
{
    return bandOfFloors(change) | (change.rest[Before].start != change.rest[After].start ||
                                           change.rest[Before].rules != change.rest[After].rules
                                       ? bandOf(0)
                                       : QRectF());
}

void DoorLayer::paintArea(QPainter& painter, const QRectF& exposed) const
{
    tower::paintDoorsAndPlayers(painter, tower(), exposed);
}

LinkLayer::LinkLayer(const Document& document, const Pointer& pointer) : TowerLayer("links", document)
{
    const auto refocus = [this, &pointer] {
        const auto door = pointer.isShown() ? doorUnder(tower(), pointer.position()) : std::nullopt;
        if (std::exchange(m_focus, door) != door)
            update();
    };
    connect(&pointer, &Pointer::changed, this, refocus);
    connect(&document, &Document::shownLevelChanged, this, refocus);
}

QRectF LinkLayer::outdatedBy(const TowerChange& change) const
{
    // How thick every link is depends on how many are in view.
    for (const auto& stretch : change.floors.stretches())
        if (!hasSameWiring(stretch.elements[Before].front(), stretch.elements[After].front()))
            return everywhere;
    return bandOfFloors(change);
}

void LinkLayer::paintArea(QPainter& painter, const QRectF&) const
{
    paintWiring(painter, tower(), m_focus, areaInView());

    constexpr qreal pixelsPerNumber = 20;
    const int stride = qCeil(pixelsPerNumber / (tower::storeyHeight * zoom()));
    const qreal x = tower::boundsOf(tower()).left();
    for (int floor = 0; floor <= tower().lastFloor(); floor += stride)
        marks::paintTag(painter, {x, tower::platformRect(tower(), floor).top() - tower::doorHeight / 2.0},
                        QString::number(floor + 1), marks::highlight);
}

RouteLayer::RouteLayer(const Document& document, const TowerAnalysis& analysis)
    : FindingsLayer("analysis", document), m_document(document), m_analysis(analysis)
{
    connect(&analysis, &TowerAnalysis::changed, this, &RouteLayer::refresh);
}

void RouteLayer::showRoutes(bool shown)
{
    m_showsRoutes = shown;
    refresh();
}

void RouteLayer::showUnreached(bool shown)
{
    m_showsUnreached = shown;
    refresh();
}

void RouteLayer::showDraughts(bool shown)
{
    m_showsDraughts = shown;
    refresh();
}

QRectF RouteLayer::extent() const
{
    const bool showsAnything =
        m_analysis.findings().layout && (m_showsRoutes || m_showsUnreached || m_showsDraughts);
    return showsAnything ? tower::boundsOf(m_document.as<Tower>()) : QRectF();
}

void RouteLayer::paintFindings(QPainter& painter, const QRectF& exposed) const
{
    const Tower& tower = m_document.as<Tower>();
    const auto& layout = m_analysis.findings().layout;
    if (layout && m_showsDraughts)
        for (const DoorRef ref : tower.allDoors())
            if (const QRectF torch = torchRect(tower, ref);
                torch.intersects(exposed) && draughtAt(tower, ref))
                sprites::draw(painter, spriteOf(draughtAt(tower, ref)), torch);
    if (layout && m_showsUnreached)
        for (const DoorRef ref : layout->unreached)
            marks::paintProblem(painter, tower::doorRect(tower, ref), false);
    if (layout && m_showsRoutes)
        for (const tower::Player player : tower::bothPlayers)
            marks::paintTrail(painter, trailOf(tower, player, layout->routes[player]));
}

} // namespace puertas::editor
