#include "app/games/tower/recapitem.h"

#include "app/games/tower/raceritem.h"
#include "app/widgets/theme.h"
#include "resources/drawing/sprites.h"
#include "resources/drawing/towerpainting.h"
#include "resources/language/racewording.h"
#include "resources/language/wording.h"

namespace puertas::tower {

RecapItem::RecapItem(const Race& race, RaceLog log, Qt::Alignment cardSide)
    : m_race(race), m_log(std::move(log)), m_cardSide(cardSide)
{
    setObjectName("recap");
    setZValue(0.8); // Under the racers.
    m_unrolling.run(700, [this](qreal share) {
        const qreal from = partShown().bottom();
        m_shown = share;
        update(QRectF(QPointF(partShown().left(), from), partShown().bottomRight()));
    });
}

QRectF RecapItem::boundingRect() const
{
    return boundsOf(m_race.tower());
}

QRectF RecapItem::partShown() const
{
    return boundingRect().adjusted(0, 0, 0, (m_shown - 1) * boundingRect().height());
}

QPainterPath RecapItem::routeOf(Player player) const
{
    constexpr std::size_t mostDoors = 400; // More would be a blot, and slow to draw.
    const Tower& tower = m_race.tower();
    const QPointF lift(0, player == Mario ? -24 : -52);
    QPainterPath path(standingPoint(tower, 0, tower.startCells()[player]) + lift);
    const auto pointOf = [&](DoorRef ref) {
        return standingPoint(tower, ref.floor, tower.door(ref).middle()) + lift;
    };
    const std::vector<RaceLog::Passage>& doors = m_log.routeOf(player);
    for (const auto& [ref, to] : std::span(doors).first(std::min(doors.size(), mostDoors))) {
        path.lineTo(pointOf(ref));
        if (to)
            path.quadTo((pointOf(ref) + pointOf(*to)) / 2 - QPointF(0, to->floor == ref.floor ? 130 : 0),
                        pointOf(*to));
    }
    return path;
}

void RecapItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    painter->setClipRect(partShown(), Qt::IntersectClip);
    painter->fillRect(boundingRect(), QColor(10, 6, 24, 110));
    for (const Player player : m_race.setup().players()) {
        QPen pen(colorOf(player), 2.5, player == Mario ? Qt::SolidLine : Qt::DashLine, Qt::RoundCap,
                 Qt::RoundJoin);
        pen.setCosmetic(true);
        painter->strokePath(routeOf(player), pen);
    }
    for (int floor = 1; floor <= m_race.tower().lastFloor() && !m_race.setup().isSolo; ++floor)
        if (const std::optional<RaceLog::Lead> lead = m_log.leadAt(floor))
            paintLead(*painter, floor, *lead);
}

void RecapItem::paintLead(QPainter& painter, int floor, RaceLog::Lead lead) const
{
    const qreal height = std::clamp(22 / painter.worldTransform().m11(), 40.0, 0.8 * storeyHeight);
    painter.setFont(gameFont(qRound(0.62 * height)));
    const QString margin = lead.ticks ? '+' + clockText(*lead.ticks) : QString();
    QRectF plate(0, floor * storeyHeight + 4, 1.3 * height + painter.fontMetrics().horizontalAdvance(margin),
                 height);
    if (m_cardSide.testFlag(Qt::AlignRight))
        plate.moveLeft(boundingRect().left());
    else
        plate.moveRight(boundingRect().right());
    painter.setPen(Qt::NoPen);
    painter.setBrush(colorOf(lead.leader));
    painter.drawRoundedRect(plate, height / 4, height / 4);
    sprites::drawFitted(painter, spriteOf(m_race.tower(), lead.leader),
                        QRectF(plate.topLeft(), QSizeF(1.1 * height, height)));
    painter.setPen(Theme::ink);
    painter.drawText(plate.adjusted(height, 0, 0, 0), Qt::AlignCenter, margin);
}

} // namespace puertas::tower
