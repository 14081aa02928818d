#include "app/window/library/chartview.h"

#include "resources/drawing/hatpainting.h"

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
    m_growing.run(900, [this](qreal t) {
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
        case MoveLeft: return current - 1;
        case MoveRight: return current + 1;
        case MoveUp: return neighbourToward(-1).value_or(current);
        case MoveDown: return neighbourToward(1).value_or(current);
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

std::optional<int> ChartView::neighbourToward(int down) const
{
    const int current = currentIndex().row();
    for (const auto [from, to] : m_chart.roads()) {
        const int other = from == current ? to : from;
        const QPointF way = m_chart.places()[other] - m_chart.places()[current];
        if ((from == current || to == current) && way.y() * down > std::abs(way.x()) / 2)
            return other;
    }
    return std::nullopt;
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
    const bool isArriving = level > 0 && markerOf(level).headway == Headway::Open;
    const QPointF from = previous.isValid()
                             ? m_heroPlace
                             : m_chart.places()[isArriving ? m_chart.roads()[level - 1].from : level];
    m_hop.run(previous.isValid() ? 200 : 900, [this, from, to = m_chart.places()[level]](qreal t) {
        m_heroPlace = from + (to - from) * t - QPointF(0, from == to ? 0 : 60 * t * (1 - t));
        viewport()->update();
    });
}

Marker ChartView::markerOf(int level) const
{
    const LevelShelf::Entry& entry = shelf().entry(level);
    const Journey::Stop& stop = entry.stop;
    return {level,
            stop.isPassed() ? Headway::Passed
            : stop.isOpen   ? Headway::Open
                            : Headway::Closed,
            entry.level->entry().isOptional,
            stop.stars ? standingOf(entry, progress()).pictures : QStringList(stop.bestStars(), "star.png"),
            level == currentIndex().row() && hasFocus()};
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
    paintGround(painter, m_chart);

    std::vector<Marker> markers(shelf().rowCount());
    std::ranges::generate(markers, [this, level = 0]() mutable { return markerOf(level++); });
    for (const Chart::Road road : m_chart.roads()) {
        const Headway headway = std::min(markers[road.from].headway, markers[road.to].headway);
        paintRoad(painter, m_chart, road, headway, headway == Headway::Open ? m_growth : 1);
    }
    for (const auto& [chapter, place] : m_chart.banners())
        paintBanner(painter, m_chart, place,
                    m_campaign->translated(m_campaign->pack().chapters[chapter].name));
    for (const Marker& marker : markers)
        if (frame.adjusted(-radius, 0, radius, 0).intersects(visualRect(shelf().index(marker.level))))
            paintMarker(painter, m_chart, marker);
    if (currentIndex().isValid())
        paintHeroOn(painter);

    painter.resetTransform();
    painter.setClipping(false);
    painter.strokePath(outline, QPen(Theme::ink, 3));
}

void ChartView::paintHeroOn(QPainter& painter) const
{
    const LevelShelf::Entry& entry = shelf().entry(currentIndex().row());
    QRectF box(m_heroPlace - QPointF(28, 76), QSizeF(56, 66));
    box.moveTop(std::max(box.top(), -20.0));
    paintHero(painter, moduleOf(*entry.game).hero(), box);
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
