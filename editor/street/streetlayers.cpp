#include "editor/street/streetlayers.h"

#include "editor/street/streetedits.h"
#include "resources/drawing/streetpainting.h"

namespace puertas::editor {

namespace {

const Street& shownStreet(const Document& document)
{
    return document.shownAs<Street>();
}

bool isStreetResized(const LevelChange& change)
{
    const OnBothSides<Street>& sides = change.as<StreetChange>().sides;
    return sides[Before].cells.area() != sides[After].cells.area();
}

/// The rows, across the whole street since its ends show each other, if anything on them differs; and each
/// house that does.
QRectF areaChanged(const Street& before, const Street& after)
{
    QRectF area;
    if (before.cells != after.cells || before.rooms != after.rooms || before.houses != after.houses) {
        area = boundsOf(after);
        area.setTop(halloween::streetHorizon - halloween::paving.height() / 2);
    }
    for (std::size_t index = 0; index < std::max(before.houses.size(), after.houses.size()); ++index) {
        const bool isOnBoth = index < std::min(before.houses.size(), after.houses.size());
        for (const Street* side : {&before, &after})
            if (index < side->houses.size() && (!isOnBoth || before.houses[index] != after.houses[index]))
                area |= frontOf(side->houses[index]) | signOf(side->houses[index]);
    }
    return area;
}

/// Over each doorstep, the numbers of its visits, in the night's order.
void paintVisitNumbers(QPainter& painter, const Street& street, const halloween::Steps& steps)
{
    std::map<int, QStringList> visits;
    halloween::StreetState state(street);
    for (int number = 0; const halloween::Step step : steps)
        if (const std::optional<halloween::Call> call = takeStep(street, state, step); call && call->visit)
            visits[call->house] << QString::number(++number);
    for (const auto& [house, numbers] : visits)
        marks::paintTag(painter, doorwayOf(street.houses[house]).center(), numbers.join(' '), marks::success);
}

} // namespace

PavingLayer::PavingLayer(const Document& document) : Layer("ground"), m_document(document)
{
    connect(&document, &Document::shownLevelChanged, this, [this](const LevelChange& change) {
        if (isStreetResized(change))
            update();
    });
}

void PavingLayer::paintArea(QPainter& painter, const QRectF& exposed) const
{
    paintBackdrop(painter, shownStreet(m_document), exposed);
}

NeighbourhoodLayer::NeighbourhoodLayer(const Document& document) : Layer("pieces"), m_document(document)
{
    connect(&document, &Document::shownLevelChanged, this, [this](const LevelChange& change) {
        const OnBothSides<Street>& sides = change.as<StreetChange>().sides;
        repaint(isStreetResized(change) ? everywhere : areaChanged(sides[Before], sides[After]));
    });
}

void NeighbourhoodLayer::paintArea(QPainter& painter, const QRectF&) const
{
    paintStart(painter, shownStreet(m_document));
}

HaulLayer::HaulLayer(const Document& document, const StreetAnalysis& analysis)
    : FindingsLayer("analysis", document), m_document(document), m_analysis(analysis)
{
    connect(&analysis, &StreetAnalysis::changed, this, &HaulLayer::refresh);
}

void HaulLayer::showRoute(bool shown)
{
    m_showsRoute = shown;
    refresh();
}

QRectF HaulLayer::extent() const
{
    return m_analysis.findings().best ? boundsOf(m_document.as<Street>()) : QRectF();
}

void HaulLayer::paintFindings(QPainter& painter, const QRectF&) const
{
    const Street& street = m_document.as<Street>();
    const halloween::StreetReview::Findings findings = m_analysis.findings();
    if (findings.best && m_showsRoute) {
        for (const marks::Trail& trail : trailsOfSteps(street, findings.best->steps, marks::success))
            marks::paintTrail(painter, trail);
        paintVisitNumbers(painter, street, findings.best->steps);
    }
    for (const Cell room : findings.idleRooms)
        marks::paintBadge(painter, "role-idle.png", rectOf(street, room), Qt::TopRightCorner);
}

std::vector<marks::Trail> trailsOfSteps(const Street& street, const halloween::Steps& steps,
                                        const QColor& color)
{
    std::vector<marks::Trail> trails;
    for (const halloween::KidId walker : {halloween::KidId::Tito, halloween::KidId::Rolo})
        for (const QPolygonF& line :
             linesOf(street, walker, halloween::StreetState(street).cellOf(walker), steps))
            trails.push_back({line, color, walker == halloween::KidId::Rolo ? Qt::DotLine : Qt::SolidLine});
    return trails;
}

} // namespace puertas::editor
