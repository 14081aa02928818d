#include "app/window/library/chartview.h"

#include "app/session/lookaround.h"
#include "app/window/menus/journeypainting.h"
#include "resources/drawing/sprites.h"

#include <QApplication>
#include <QPainterPath>
#include <QScrollBar>

namespace puertas {

ChartView::ChartView(CampaignPtr campaign, LevelShelf& shelf, const Progress& progress, Pick pick)
    : ShelfView(shelf, progress, std::move(pick)), m_campaign(std::move(campaign)),
      m_chart(m_campaign->pack())
{
    setObjectName("chart");
    setLayoutDirection(Qt::LeftToRight);
    setAutoScroll(false);
    setMouseTracking(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The bar keeps its room when there is nothing to scroll, or the map's width would depend on itself.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_growing.run(JourneyLook::growthTime, [this](qreal t) {
        m_growth = t;
        viewport()->update();
    });
}

int ChartView::horizontalOffset() const
{
    return horizontalScrollBar()->value();
}

QRect ChartView::visualRect(const QModelIndex& index) const
{
    return index.isValid() ? toViewport().mapRect(m_chart.rectOf(index.row())).toRect() : QRect();
}

QModelIndex ChartView::indexAt(const QPoint& point) const
{
    return shelf().index(m_chart.levelAt(toViewport().inverted().map(QPointF(point))).value_or(-1));
}

int ChartView::offsetToCentre(int level) const
{
    return horizontalOffset() + visualRect(shelf().index(level)).center().x() - viewport()->width() / 2;
}

void ChartView::scrollTo(const QModelIndex& index, ScrollHint)
{
    const int margin = viewport()->width() / 5;
    if (!index.isValid() ||
        viewport()->rect().adjusted(margin, 0, -margin, 0).contains(visualRect(index).center()))
        return;
    m_panning.run(
        350,
        [this, from = horizontalOffset(), to = offsetToCentre(index.row())](qreal t) {
            horizontalScrollBar()->setValue(qRound(std::lerp(from, to, t)));
        },
        QEasingCurve::OutQuad);
}

void ChartView::keyboardSearch(const QString& search)
{
    QAbstractItemView::keyboardSearch(search);
    scrollTo(currentIndex(), EnsureVisible);
}

void ChartView::resizeEvent(QResizeEvent*)
{
    fitScrollBar(m_chart, *this);
    m_panning.stop();
    if (currentIndex().isValid())
        horizontalScrollBar()->setValue(offsetToCentre(currentIndex().row()));
}

QModelIndex ChartView::moveCursor(CursorAction action, Qt::KeyboardModifiers)
{
    const int current = currentIndex().row();
    const int last = shelf().rowCount() - 1;
    const auto target = [&] {
        switch (action) {
        case MoveLeft: return neighbourToward(Direction::Left).value_or(current);
        case MoveRight: return neighbourToward(Direction::Right).value_or(current);
        case MoveUp: return neighbourToward(Direction::Up).value_or(current);
        case MoveDown: return neighbourToward(Direction::Down).value_or(current);
        case MovePageUp: return chapterStartToward(-1);
        case MovePageDown: return chapterStartToward(1);
        case MoveHome: return 0;
        case MoveEnd: return last;
        default: return current;
        }
    };
    if (current < 0)
        return shelf().index(0);
    const QModelIndex moved = shelf().index(std::clamp(target(), 0, last));
    scrollTo(moved, EnsureVisible);
    return moved;
}

std::optional<int> ChartView::neighbourToward(Direction direction) const
{
    const int current = currentIndex().row();
    const auto isOnBranch = [this](int level) { return m_campaign->pack().entries[level].isOptional; };
    const QPointF wanted = QTransform().rotate(angleOf(direction)).map(QPointF(0, -1));
    const bool isSideways = direction == Direction::Left || direction == Direction::Right;
    std::optional<int> best;
    qreal bestFit = 0;
    for (const auto [from, to] : m_chart.roads()) {
        if (from != current && to != current)
            continue;
        const int other = from == current ? to : from;
        const QLineF way(m_chart.places()[current], m_chart.places()[other]);
        qreal fit = QPointF::dotProduct(way.p2() - way.p1(), wanted) / std::max(1.0, way.length());
        if (!isOnBranch(current) && isSideways)
            fit = !isOnBranch(other) && (other > current) == (direction == Direction::Right) ? 1 : 0;
        else if (!isOnBranch(current))
            fit = isOnBranch(other) ? ((way.dy() < 0) == (direction == Direction::Up) ? 1 : 0) : fit - 0.5;
        if (fit > bestFit)
            std::tie(best, bestFit) = std::pair(other, fit);
    }
    return best;
}

QStringList ChartView::spokenExtras() const
{
    QStringList ways;
    for (const Direction direction : allDirections)
        if (const std::optional<int> next = neighbourToward(direction);
            next > currentIndex().row() && m_campaign->pack().entries[*next].isOptional)
            //: For screen readers: a side path on a campaign's map. %1 is its arrow, such as "up".
            ways << Tr::tr("Desvío: %1").arg(wayName(direction));
    return ways;
}

int ChartView::chapterStartToward(int step) const
{
    int level = currentIndex().row() + step;
    while (level > 0 && level < shelf().rowCount() && !m_campaign->pack().beginsChapter(level))
        level += step;
    return level;
}

void ChartView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QAbstractItemView::currentChanged(current, previous);
    if (!current.isValid())
        return;
    const int level = current.row();
    // As the map opens, the hero walks the last road to a level that waits.
    const auto road = std::ranges::find(m_chart.roads(), level, &Chart::Road::to);
    const bool isArriving =
        road != m_chart.roads().end() && headwayAt(*shelf().journey(), level) == Headway::Open;
    const QPointF from = previous.isValid() ? m_heroPlace : m_chart.places()[isArriving ? road->from : level];
    m_hop.run(previous.isValid() ? 200 : JourneyLook::growthTime,
              [this, from, to = m_chart.places()[level]](qreal t) {
                  m_heroPlace = from + (to - from) * t - QPointF(0, from == to ? 0 : 60 * t * (1 - t));
                  viewport()->update();
              });
}

void ChartView::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF frame = toViewport().mapRect(m_chart.bounds()) & viewport()->rect();
    const qreal radius = frame.height() / 28;
    QPainterPath outline;
    outline.addRoundedRect(frame.adjusted(1.5, 1.5, -1.5, -1.5), radius, radius);
    painter.setClipPath(outline);
    painter.setTransform(toViewport());
    const auto dress = [this](Marker& marker) {
        if (const LevelShelf::Entry& entry = shelf().entry(marker.level); entry.stop.stars)
            marker.prizes = standingOf(entry, progress()).pictures;
        marker.isCurrent = marker.level == currentIndex().row() && hasFocus();
    };
    paintJourney(painter, m_chart, *shelf().journey(),
                 {toViewport().inverted().mapRect(frame), m_growth, dress});
    if (currentIndex().isValid())
        paintTraveller(painter, {m_campaign, currentIndex().row()}, m_heroPlace);

    painter.resetTransform();
    painter.setClipping(false);
    painter.strokePath(outline, QPen(Theme::ink, 3));
}

void ChartView::wheelEvent(QWheelEvent* event)
{
    m_panning.stop();
    QApplication::sendEvent(horizontalScrollBar(), event);
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    m_panning.stop();
    m_isDragged = false;
    m_grip = event->button() == Qt::LeftButton ? std::optional(event->pos()) : std::nullopt;
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    viewport()->setCursor(indexAt(event->pos()).isValid() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (!m_grip)
        return;
    m_isDragged =
        m_isDragged || (event->pos() - *m_grip).manhattanLength() > QApplication::startDragDistance();
    if (m_isDragged)
        horizontalScrollBar()->setValue(horizontalOffset() + std::exchange(*m_grip, event->pos()).x() -
                                        event->pos().x());
}

/// A click goes to a level, and another plays it.
void ChartView::mouseReleaseEvent(QMouseEvent* event)
{
    const QModelIndex clicked = indexAt(event->pos());
    if (!std::exchange(m_grip, std::nullopt) || m_isDragged || !clicked.isValid())
        return;
    if (clicked == currentIndex())
        pickCurrent();
    else
        setCurrentIndex(clicked);
}

} // namespace puertas
