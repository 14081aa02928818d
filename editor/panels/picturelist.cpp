#include "editor/panels/picturelist.h"

#include "editor/canvas/marks.h"
#include "resources/drawing/sprites.h"

#include <QDropEvent>
#include <QMimeData>

namespace puertas::editor {
namespace {

QString droppedPath(const QDropEvent& event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

PictureList::PictureList(const QString& name, Shape shape, const Text& description) : m_shape(shape)
{
    const bool isSheet = shape == Shape::Sheet;
    setObjectName(name);
    bindText(this, &QWidget::setAccessibleName, description);
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setWordWrap(true);
    setIconSize(isSheet ? QSize(72, 72) : QSize(32, 32));
    setGridSize(iconSize() + (isSheet ? QSize(36, 10 + 2 * fontMetrics().height()) : QSize(6, 6)));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAcceptDrops(isSheet);
    viewport()->setAcceptDrops(isSheet);
    if (!isSheet)
        setFixedHeight(2 * (gridSize().height() + frameWidth()));

    // The art is drawn for dark grounds.
    QPalette colors = palette();
    colors.setColor(QPalette::Base, marks::plate);
    colors.setColor(QPalette::Text, Qt::white);
    setPalette(colors);

    const auto pick = [this] {
        if (current())
            emit picked(QString(current()->stem));
    };
    connect(this, &QListWidget::currentRowChanged, this, pick);
    connect(this, &QListWidget::itemPressed, this, pick);
}

void PictureList::list(const std::vector<Entry>& entries)
{
    viewport()->update(); // A stem may have another picture.
    if (entries == m_entries)
        return;
    const std::optional<QString> kept = current() ? std::optional(current()->stem) : std::nullopt;
    const QSignalBlocker quiet(this);
    m_entries = entries;
    while (count() > std::ssize(entries))
        delete takeItem(count() - 1);
    for (int row = 0; const Entry& entry : entries) {
        QListWidgetItem* shown = row < count() ? item(row) : new QListWidgetItem(this);
        QFont letters = font();
        letters.setBold(entry.isOwn);
        shown->setFont(letters);
        shown->setIcon(sprites::icon(entry.standIn.isEmpty() ? sprites::named(entry.stem) : entry.standIn));
        shown->setData(m_shape == Shape::Sheet ? Qt::DisplayRole : Qt::AccessibleTextRole, entry.name);
        shown->setToolTip(plainTip(entry.name));
        shown->setSizeHint(gridSize() - QSize(2, 2));
        ++row;
    }
    if (kept)
        goTo(*kept);
}

void PictureList::goTo(const QString& stem)
{
    const QSignalBlocker quiet(this);
    const auto found = std::ranges::find(m_entries, stem, &Entry::stem);
    setCurrentRow(found == m_entries.end() ? -1 : int(found - m_entries.begin()));
}

void PictureList::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!droppedPath(*event).isEmpty());
}

void PictureList::dragMoveEvent(QDragMoveEvent* event)
{
    setCurrentIndex(indexAt(event->position().toPoint()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void PictureList::dropEvent(QDropEvent* event)
{
    const Entry* target = entryAt(indexAt(event->position().toPoint()).row());
    event->setDropAction(Qt::CopyAction);
    event->accept();
    emit dropped(target ? target->stem : QString(), droppedPath(*event));
}

std::vector<PictureList::Entry> ownPicturesOf(const Skin& skin)
{
    std::vector<PictureList::Entry> entries;
    for (const QString& stem : sprites::ownStemsOf(skin))
        //: %1 is a number, from 1. Names one of the author's own pictures in a list.
        entries.push_back({stem, PictureList::tr("Imagen %1").arg(entries.size() + 1), {}, true});
    return entries;
}

} // namespace puertas::editor
