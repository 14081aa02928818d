#include "app/window/library/levelgrid.h"

#include "app/session/gamemodule.h"
#include "app/storage/progress.h"
#include "app/widgets/button.h"
#include "app/widgets/picture.h"
#include "model/core/tr.h"
#include "resources/drawing/sprites.h"
#include "resources/speech/announce.h"

#include <QKeyEvent>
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

Standing standingOf(const LevelShelf::Entry& entry, const Progress& progress)
{
    if (entry.trouble)
        return {entry.game ? LevelGrid::tr("Borrador") : LevelGrid::tr("No se puede leer"), {}};
    if (const Totals totals = progress.totalsOf(entry.pack); entry.pack)
        return {Tr::tr("%1 de %2").arg(totals.won).arg(totals.levels), {}};
    return entry.game ? moduleOf(*entry.game).standingFor(progress.best(entry.recordKey, entry.sideGoal))
                      : Standing();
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
        if (const auto thumbnail = index.data(Qt::DecorationRole).value<QImage>(); !thumbnail.isNull())
            paintPoster(*painter, QPixmap::fromImage(thumbnail), picture);

        const LevelShelf::Entry& entry = m_shelf.entry(index.row());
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
    /// Marks a folder, a pack, and the level with which a chapter begins.
    void paintKind(QPainter& painter, const LevelShelf::Entry& entry, const QRect& picture, int line) const
    {
        if (entry.isFolder)
            sprites::drawFitted(painter, "folder.png", picture);
        if (entry.pack)
            sprites::drawFitted(painter, "pack.png",
                                QRect(picture.topLeft() + QPoint(2, 2), QSize(line, line) * 2.6));
        if (!entry.level || !entry.level->beginsChapter())
            return;
        painter.setFont(gameFont(line * 7 / 10));
        const QString name = painter.fontMetrics().elidedText(entry.level->chapter().simplified(),
                                                              Qt::ElideRight, picture.width() - line);
        const QRect tag(picture.topLeft() - QPoint(4, 4),
                        QSize(painter.fontMetrics().horizontalAdvance(name) + line, line + 2));
        painter.setPen(QPen(Theme::ink, 2));
        painter.setBrush(Theme::text);
        painter.drawRoundedRect(tag, 7, 7);
        painter.drawText(tag, Qt::AlignCenter, name);
    }

    void paintStanding(QPainter& painter, const LevelShelf::Entry& entry, const QRect& box) const
    {
        const Standing standing = standingOf(entry, m_progress);
        painter.drawText(box, Qt::AlignCenter, standing.text);
        const qreal side = box.height();
        QRectF place(box.center().x() - standing.pictures.size() * side / 2, box.top(), side, side);
        for (const QString& picture : std::as_const(standing.pictures)) {
            sprites::draw(painter, picture, place);
            place.translate(side, 0);
        }
    }

    const QListView& m_view;
    const LevelShelf& m_shelf;
    const Progress& m_progress;
    const Theme& m_theme;
};

} // namespace

LevelGrid::LevelGrid(LevelShelf& shelf, const Progress& progress, const Theme& theme)
    : m_shelf(shelf), m_progress(progress)
{
    setModel(&shelf);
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
    bindText(this, &QWidget::setAccessibleName, [] { return tr("Niveles"); });
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &LevelGrid::announceCurrent);
    connect(this, &QListView::doubleClicked, this,
            [this](const QModelIndex& index) { emit picked(index.row()); });
}

void LevelGrid::announceCurrent()
{
    if (!hasFocus())
        return;
    announce(*this, [this] {
        if (!currentIndex().isValid())
            return accessibleName();
        const LevelShelf::Entry& entry = m_shelf.entry(currentIndex().row());
        const int stars = m_progress.best(entry.recordKey).value_or(Record()).stars;
        return entry.title() + ". " + (stars > 0 ? spokenStars(stars) : standingOf(entry, m_progress).text);
    });
}

void LevelGrid::focusInEvent(QFocusEvent* event)
{
    QListView::focusInEvent(event);
    announceCurrent();
}

void LevelGrid::resizeEvent(QResizeEvent* event)
{
    const int width = std::max(4 * cardInset, (viewport()->width() - 4) / cardsPerRow);
    const QSize thumbnail = thumbnailSizeIn(width);
    setGridSize({width, thumbnail.height() + fontMetrics().height() + standingHeight(fontMetrics().height()) +
                            2 * cardInset});
    m_shelf.setThumbnailSize(thumbnail * devicePixelRatio());
    QListView::resizeEvent(event);
}

void LevelGrid::keyPressEvent(QKeyEvent* event)
{
    const QModelIndex before = currentIndex();
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && before.isValid())
        return emit picked(before.row());
    QListView::keyPressEvent(event);
    // At its edge the grid lets the arrows out, since a pad has nothing else to leave it with.
    if (currentIndex() == before && moveFocusByArrow(*this, event->key()))
        event->accept();
}

} // namespace puertas
