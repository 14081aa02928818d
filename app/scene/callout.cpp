#include "app/scene/callout.h"

#include "app/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace puertas {
namespace {

constexpr int calloutFlags = Qt::AlignCenter | Qt::TextWordWrap;
constexpr QMarginsF calloutPadding(10, 6, 10, 6);

QPointF nearestIn(const QRectF& rect, QPointF point)
{
    return {qBound(rect.left(), point.x(), rect.right()), qBound(rect.top(), point.y(), rect.bottom())};
}

} // namespace

Callout::Callout(BoardView& board, Worth worth) : QWidget(&board), m_board(board), m_worth(std::move(worth))
{
    setObjectName("callout");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(&board, &SceneView::moved, this, &Callout::place);
    bindText(this, [this] { place(); });
}

void Callout::pointAt(Cell cell, const Text& words, bool numbersSides)
{
    m_cell = cell;
    m_words = words;
    m_numbersSides = numbersSides;
    show();
    place();
}

void Callout::place()
{
    if (isHidden())
        return;

    const qreal line = m_board.fontMetrics().height();
    m_font = gameFont(qRound(0.72 * line));
    const QRectF room = QRectF(m_board.rect()) - (QMarginsF() + 4);
    const QRectF target = m_board.shownRectOf(m_cell);
    QRectF box = QFontMetricsF(m_font)
                     .boundingRect({0, 0, 12.5 * line, 0}, calloutFlags, words())
                     .adjusted(0, 0, 2, 0) +
                 calloutPadding;

    m_worths.clear();
    qreal least = std::numeric_limits<qreal>::max();
    for (const qreal cellsAway : {0.5, 1.5, 2.5}) {
        const QSizeF reach = box.size() / 2 + target.size() * cellsAway + QSizeF(line, line) / 2;
        for (const Cell way : Area{{-1, -1}, 3, 3}.cells()) {
            box.moveCenter(target.center() + QPointF(way.x * reach.width(), way.y * reach.height()));
            box.moveTopLeft(nearestIn(room.adjusted(0, 0, -box.width(), -box.height()), box.topLeft()));
            if (const qreal cost = costOf(box); cost < least) {
                least = cost;
                m_box = box;
            }
        }
    }
    setGeometry(((m_box | target) + (QMarginsF() + line)).toRect()); // With room for the numbers.
    update();
}

int Callout::worthOf(Cell cell)
{
    const auto [known, isNew] = m_worths.try_emplace(cell);
    return isNew ? known->second = m_worth(cell) : known->second;
}

/// What it would hide, in cells, and a little for its tail.
qreal Callout::costOf(const QRectF& box)
{
    constexpr int worthOfTarget = 100;
    const QRectF target = m_board.shownRectOf(m_cell);
    const QLineF tail(target.center(), nearestIn(box, target.center()));
    const Cell crossed = m_board.cellAt(tail.center().toPoint());
    qreal cost = 2 * tail.length() / target.width() + (crossed == m_cell ? 0 : worthOf(crossed) / 2.0);
    for (const Cell cell :
         Area::between(m_board.cellAt(box.topLeft().toPoint()), m_board.cellAt(box.bottomRight().toPoint()))
             .cells()) {
        const QRectF hidden = m_board.shownRectOf(cell) & box;
        cost += (stepsBetween(cell, m_cell) <= int(m_numbersSides) ? worthOfTarget : worthOf(cell)) *
                hidden.width() * hidden.height() / (target.width() * target.height());
    }
    return cost;
}

void Callout::paintEvent(QPaintEvent*)
{
    const QRectF target = m_board.shownRectOf(m_cell);
    const QPointF root = nearestIn(m_box - (QMarginsF() + 14), target.center());
    const QPointF tip = nearestIn(target - (QMarginsF() + 2), root);
    QLineF across = QLineF(root, tip).normalVector();
    across.setLength(9);
    QPainterPath body;
    body.addRoundedRect(m_box, 10, 10);
    QPainterPath tail;
    tail.addPolygon(QPolygonF({across.p2(), tip, across.pointAt(-1), across.p2()}));

    QPainter painter(this);
    painter.translate(-pos());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Theme::text, 2.5));
    painter.drawRoundedRect(target, 8, 8);
    painter.setPen(QPen(Theme::ink, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Theme::text);
    painter.drawPath(body.united(tail));
    painter.setFont(m_font);
    painter.drawText(m_box - calloutPadding, calloutFlags | Qt::TextDontClip, words());
    if (m_numbersSides)
        paintNumbers(painter);
}

void Callout::paintNumbers(QPainter& painter) const
{
    const QPointF middle = m_board.shownRectOf(m_cell).center();
    for (const Direction side : allDirections) {
        QRectF tag({}, QSizeF(1.15, 1.15) * painter.fontMetrics().height());
        tag.moveCenter(QLineF(middle, m_board.shownRectOf(m_cell.toward(side)).center()).pointAt(0.62));
        painter.drawEllipse(tag);
        painter.drawText(tag, Qt::AlignCenter, QString::number(int(side) + 1));
    }
}

} // namespace puertas
