#include "app/window/library/levelgrid.h"

#include "app/session/gamemodule.h"
#include "app/storage/progress.h"
#include "app/widgets/picture.h"
#include "model/core/tr.h"
#include "resources/drawing/sprites.h"

#include <QScrollBar>
#include <QStyledItemDelegate>

namespace puertas {
namespace {

constexpr int cardsPerRow = 5;
constexpr int cardInset = 10;

QSize thumbnailSizeIn(int cardWidth)
{
    const int width = cardWidth - 2 * cardInset;
    return {width, width * 5 / 8};
}

int standingHeight(int line)
{
    return line * 3 / 2;
}

class LevelCard final : public QStyledItemDelegate {
public:
    LevelCard(QListView& view, const LevelShelf& shelf, const Progress& progress, const Theme& theme)
        : QStyledItemDelegate(&view), m_view(view), m_shelf(shelf), m_progress(progress), m_theme(theme)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return m_view.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool isCurrent = index == m_view.currentIndex();
        const bool isLit = isCurrent && m_view.hasFocus();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(isLit ? Theme::text : isCurrent ? m_theme.accent : Theme::ink, 3));
        painter->setBrush(isLit ? m_theme.accent : m_theme.panel);
        painter->drawRoundedRect(option.rect.adjusted(4, 4, -4, -4), 12, 12);

        const QRect picture(option.rect.topLeft() + QPoint(cardInset, cardInset),
                            thumbnailSizeIn(option.rect.width()));
        const LevelShelf::Entry& entry = m_shelf.entry(index.row());
        painter->setOpacity(entry.stop.isOpen ? 1 : 0.3);
        if (const auto thumbnail = index.data(Qt::DecorationRole).value<QImage>(); !thumbnail.isNull())
            paintPoster(*painter, QPixmap::fromImage(thumbnail), picture);
        painter->setOpacity(1);

        const int line = option.fontMetrics.height();
        paintKind(*painter, entry, picture, line);
        const QRect name(picture.left(), picture.bottom() + 2, picture.width(), line);
        painter->setPen(isLit ? Theme::ink : Theme::text);
        painter->setFont(gameFont(line * 7 / 10));
        painter->drawText(name, Qt::AlignCenter,
                          painter->fontMetrics().elidedText(index.data().toString().simplified(),
                                                            Qt::ElideRight, name.width()));
        paintStanding(*painter, entry, name.adjusted(0, line, 0, standingHeight(line)));
        painter->restore();
    }

private:
    /// Marks a folder, a pack, and what sets a campaign's level apart.
    void paintKind(QPainter& painter, const LevelShelf::Entry& entry, const QRect& picture, int line) const
    {
        if (entry.isFolder)
            sprites::drawFitted(painter, "folder.png", picture);
        if (entry.pack)
            sprites::drawFitted(painter, "pack.png",
                                QRect(picture.topLeft() + QPoint(2, 2), QSize(line, line) * 2.6));
        if (!entry.stop.isOpen)
            sprites::drawFitted(painter, "padlock.png", picture.adjusted(0, line, 0, -line));
        const QRect around = picture.adjusted(-4, -4, 4, 0);
        if (entry.level && entry.level->beginsChapter())
            paintTag(painter, entry.level->chapter().simplified(), around, Qt::AlignTop | Qt::AlignLeft,
                     line);
        paintTag(painter, remarkOn(entry), around, Qt::AlignBottom | Qt::AlignRight, line);
    }

    static void paintTag(QPainter& painter, const QString& words, const QRect& room, Qt::Alignment corner,
                         int line)
    {
        if (words.isEmpty())
            return;
        painter.setFont(gameFont(line * 7 / 10));
        const QString name = painter.fontMetrics().elidedText(words, Qt::ElideRight, room.width() - line);
        const QRect tag = QStyle::alignedRect(
            Qt::LeftToRight, corner, {painter.fontMetrics().horizontalAdvance(name) + line, line + 2}, room);
        painter.setPen(QPen(Theme::ink, 2));
        painter.setBrush(Theme::text);
        painter.drawRoundedRect(tag, 7, 7);
        painter.drawText(tag, Qt::AlignCenter, name);
    }

    void paintStanding(QPainter& painter, const LevelShelf::Entry& entry, const QRect& box) const
    {
        if (entry.stop.isOnlyWonEarlier())
            return paintEarlierStanding(painter, *entry.stop.earlierStars, box);
        const Standing standing = standingOf(entry, m_progress);
        painter.drawText(box, Qt::AlignCenter, standing.text);
        const qreal side = box.height();
        QRectF place(box.center().x() - standing.pictures.size() * side / 2, box.top(), side, side);
        for (const QString& picture : std::as_const(standing.pictures)) {
            sprites::draw(painter, picture, place);
            place.translate(side, 0);
        }
    }

    static void paintEarlierStanding(QPainter& painter, int stars, const QRect& box)
    {
        //: All: how the player did at a level before its author changed it. Stars may follow.
        const QString caption = stars > 0 ? Tr::tr("Antes:") : Tr::tr("Ganado antes");
        const int side = box.height() * 2 / 3;
        const int width = painter.fontMetrics().horizontalAdvance(caption + ' ');
        const int left = box.center().x() - (width + stars * side) / 2;
        const auto inRow = [&](int x, int length) {
            return QStyle::visualRect(painter.layoutDirection(), box,
                                      QRect(x, box.top(), length, box.height()));
        };
        painter.drawText(inRow(left, width), Qt::AlignCenter, caption);
        for (int star = 0; star < stars; ++star)
            sprites::drawFitted(painter, "star.png", inRow(left + width + star * side, side));
    }

    const QListView& m_view;
    const LevelShelf& m_shelf;
    const Progress& m_progress;
    const Theme& m_theme;
};

} // namespace

LevelGrid::LevelGrid(LevelShelf& shelf, const Progress& progress, const Theme& theme, Pick pick)
    : ShelfView(shelf, progress, std::move(pick))
{
    setItemDelegate(new LevelCard(*this, shelf, progress, theme));
    // A wrapped list, since the icon mode measures every card whenever one changes.
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The bar keeps its room when there is nothing to scroll, or the cards' size would depend on itself.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setEnabled(false);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int most) { verticalScrollBar()->setEnabled(most > 0); });
    setVerticalScrollMode(ScrollPerPixel);
}

void LevelGrid::resizeEvent(QResizeEvent* event)
{
    const int width = std::max(4 * cardInset, (viewport()->width() - 4) / cardsPerRow);
    const QSize thumbnail = thumbnailSizeIn(width);
    setGridSize({width, thumbnail.height() + fontMetrics().height() + standingHeight(fontMetrics().height()) +
                            2 * cardInset});
    shelf().setThumbnailSize(thumbnail * devicePixelRatio());
    QListView::resizeEvent(event);
}

QModelIndex LevelGrid::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    const QModelIndex moved = QListView::moveCursor(action, modifiers);
    const QModelIndex last = shelf().index(shelf().rowCount() - 1);
    const bool isAboveShortRow = moved == currentIndex() && visualRect(last).top() > visualRect(moved).top();
    return action == MoveDown && isAboveShortRow ? last : moved;
}

} // namespace puertas
