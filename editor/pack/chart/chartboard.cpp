#include "editor/pack/chart/chartboard.h"

#include "editor/canvas/marks.h"
#include "resources/speech/announce.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>
#include <QToolTip>

namespace puertas::editor {

ChartBoard::ChartBoard(Document& document) : m_document(document), m_chart(Pack())
{
    setObjectName("chartBoard");
    setLayoutDirection(Qt::LeftToRight);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    bindText(this, &QWidget::setAccessibleName, [] { return tr("Mapa de la campaña"); });
    connect(&document, &Document::shownChanged, this, &ChartBoard::follow);
}

void ChartBoard::follow()
{
    if (!isVisible())
        return;
    m_chart = Chart(pack());
    // A wide one is kept low, so that more of it shows.
    constexpr int lowest = 330;
    setMaximumHeight(std::max(lowest, qRound(width() * Chart::height / m_chart.bounds().width())));
    fitScrollBar(m_chart, *this);
    if (const std::optional<ChartPart> part = current()) {
        QScrollBar& bar = *horizontalScrollBar();
        const int margin = viewport()->height() / 16;
        const int x = qRound(toViewport().map(placeOfPart(pack(), *part)).x());
        bar.setValue(bar.value() + std::min(0, x - margin) + std::max(0, x + margin - viewport()->width()));
    }
    viewport()->update();
}

std::optional<ChartPart> ChartBoard::current() const
{
    const EntryRef* selected = m_document.selected<EntryRef>();
    if (!selected || selected->index >= pack().size())
        return std::nullopt;
    const ChartPart banner{selected->index, true};
    return m_isOnBanner && std::ranges::count(partsOfChart(pack()), banner) > 0 ? banner
                                                                                : ChartPart{selected->index};
}

std::optional<ChartPart> ChartBoard::partAt(QPointF point) const
{
    if (const std::optional<int> level = m_chart.levelAt(point))
        return ChartPart{*level};
    for (const auto& [chapter, place] : m_chart.banners())
        if (bannerRect(m_chart, place, pack().chapters[chapter].name).contains(point))
            return ChartPart{pack().chapters[chapter].start, true};
    return std::nullopt;
}

QString ChartBoard::nameOf(ChartPart part) const
{
    return part.isBanner ? pack().chapterAt(part.level)->name
                         : aboutLevel(part.level, infoOf(pack().entries[part.level].level()).name);
}

void ChartBoard::choose(ChartPart part)
{
    m_isOnBanner = part.isBanner;
    m_document.select(EntryRef{part.level});
    follow();
    announce(*this, verbatim(nameOf(part)));
}

void ChartBoard::chooseNext(int step)
{
    const std::vector<ChartPart> parts = partsOfChart(pack());
    if (parts.empty())
        return;
    const std::ptrdiff_t place = current() ? std::ranges::find(parts, *current()) - parts.begin() + step : 0;
    choose(parts[(place + std::ssize(parts)) % std::ssize(parts)]);
}

void ChartBoard::nudge(QPointF way)
{
    const std::optional<ChartPart> part = current();
    if (!part)
        return chooseNext(0);
    const QPointF place = placeOfPart(pack(), *part) + way;
    m_document.edit<Pack>([] { return tr("Mover"); }, [&](Pack& edited) { movePart(edited, *part, place); },
                          part->isBanner ? "moveBanner" : "moveMarker");
    const Pin pin = m_chart.pinAt(place);
    announce(*this, verbatim(QString("%1%, %2%").arg(pin.x * 100 / Pin::span).arg(pin.y * 100 / Pin::span)));
}

void ChartBoard::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), marks::plate);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toViewport());
    paintGround(painter, m_chart);
    const auto isOnBranch = [this](int level) { return pack().entries[level].isOptional; };
    for (const Chart::Road road : m_chart.roads())
        paintRoad(painter, m_chart, road, isOnBranch(road.to) ? Headway::Open : Headway::Passed);
    const std::optional<ChartPart> chosen = current();
    for (const auto& [index, place] : m_chart.banners()) {
        const Chapter& chapter = pack().chapters[index];
        paintBanner(painter, m_chart, place, chapter.name);
        if (chosen == ChartPart{chapter.start, true})
            marks::paintSelection(painter, bannerRect(m_chart, place, chapter.name));
    }
    for (int level = 0; level < pack().size(); ++level)
        paintMarker(painter, m_chart, {level, Headway::Open, isOnBranch(level)});
    if (chosen && !chosen->isBanner)
        marks::paintSelection(painter, m_chart.rectOf(chosen->level));
}

void ChartBoard::mousePressEvent(QMouseEvent* event)
{
    const QPointF point = toViewport().inverted().map(event->position());
    if (const std::optional<ChartPart> part = partAt(point); part && event->button() == Qt::LeftButton) {
        choose(*part);
        m_grip = placeOfPart(pack(), *part) - point;
    }
}

void ChartBoard::mouseMoveEvent(QMouseEvent* event)
{
    if (const std::optional<ChartPart> part = current(); part && m_grip)
        m_document.preview<Pack>([&, place = toViewport().inverted().map(event->position()) +
                                             *m_grip](Pack& edited) { movePart(edited, *part, place); });
}

void ChartBoard::mouseReleaseEvent(QMouseEvent*)
{
    if (std::exchange(m_grip, std::nullopt))
        m_document.commit([] { return tr("Mover"); });
}

void ChartBoard::wheelEvent(QWheelEvent* event)
{
    QApplication::sendEvent(horizontalScrollBar(), event);
}

void ChartBoard::keyPressEvent(QKeyEvent* event)
{
    const qreal step = event->modifiers().testFlag(Qt::ShiftModifier) ? 40 : 8;
    switch (event->key()) {
    case Qt::Key_Left: return nudge({-step, 0});
    case Qt::Key_Right: return nudge({step, 0});
    case Qt::Key_Up: return nudge({0, -step});
    case Qt::Key_Down: return nudge({0, step});
    case Qt::Key_PageUp: return chooseNext(-1);
    case Qt::Key_PageDown: return chooseNext(1);
    case Qt::Key_Escape: m_grip.reset(); return m_document.dropPreview();
    default: event->ignore();
    }
}

bool ChartBoard::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<ChartPart> part = partAt(toViewport().inverted().map(QPointF(help->pos())));
    QToolTip::showText(help->globalPos(), part ? plainTip(nameOf(*part)) : QString(), this);
    return true;
}

} // namespace puertas::editor
