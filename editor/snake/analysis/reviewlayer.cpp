#include "editor/snake/analysis/reviewlayer.h"

#include "editor/snake/analysis/mapoverlay.h"
#include "resources/drawing/mappainting.h"

#include <QPainter>

namespace puertas::editor {
namespace {

void paintReach(QPainter& painter, const snake::Exploration& reach)
{
    QColor reached = marks::accent;
    reached.setAlpha(85);
    paintTint(painter, reach.reached.area(),
              [&](Cell cell) { return reach.reached[cell] ? reached.rgba() : qRgba(0, 0, 0, 95); });
    marks::paintProblem(painter, snake::rectOf(reach.missedGoal), true);
}

marks::Trail trailOf(const snake::Shortcut& shortcut)
{
    marks::Trail trail = trailThrough(shortcut.track, marks::error, Qt::DashLine);
    trail.points.translate(-snake::tileSize / 6.0, -snake::tileSize / 6.0); // Clear of the solution's line.
    return trail;
}

} // namespace

QString badgeOf(snake::Role role)
{
    return "role-" + QString(snake::roleNames[role]) + ".png";
}

ReviewLayer::ReviewLayer(const Document& document, const MapReview& review)
    : FindingsLayer("review", document), m_review(review)
{
    connect(&review, &MapReview::reviewChanged, this, &ReviewLayer::refresh);
}

void ReviewLayer::setShowsRoles(bool shows)
{
    m_showsRoles = shows;
    refresh();
}

QRectF ReviewLayer::extent() const
{
    const snake::Review::Findings* findings = m_review.findings();
    if (!findings)
        return {};
    QRectF all = findings->reach ? snake::boundsOf(findings->reach->reached) : QRectF();
    for (const snake::Shortcut& shortcut : findings->shortcuts)
        all |= trailOf(shortcut).points.boundingRect();
    for (const snake::PartFinding& finding : findings->parts)
        for (const Cell cell : finding.part.cells)
            all |= snake::rectOf(cell);
    return all;
}

void ReviewLayer::paintFindings(QPainter& painter, const QRectF& exposed) const
{
    constexpr qreal smallestZoomForBadges = 0.2;
    const snake::Review::Findings* findings = m_review.findings();
    if (!findings)
        return;
    if (findings->reach)
        paintReach(painter, *findings->reach);
    for (const snake::Shortcut& shortcut : findings->shortcuts)
        if (shortcut.solution.isWinnable())
            marks::paintTrail(painter, trailOf(shortcut));
    if (!m_showsRoles || zoom() < smallestZoomForBadges)
        return;
    const QRectF near = withOverhang(exposed);
    for (const snake::PartFinding& finding : findings->parts)
        for (const Cell cell : finding.part.cells)
            if (snake::rectOf(cell).intersects(near) &&
                finding.role != snake::Role::Decoy) // The designer's own mark shows that.
                marks::paintBadge(painter, badgeOf(finding.role), snake::rectOf(cell), Qt::TopRightCorner);
}

} // namespace puertas::editor
