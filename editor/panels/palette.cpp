#include "editor/panels/palette.h"

#include "editor/canvas/tool.h"
#include "resources/drawing/sprites.h"
#include "resources/language/actions.h"

#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>

namespace puertas::editor {

namespace {

constexpr int keyRole = Qt::UserRole;

/// Writes an entry's key in its corner. It leaves the name to its tooltip where the palette is narrow.
class EntryDelegate final : public QStyledItemDelegate {
public:
    explicit EntryDelegate(Palette& view) : QStyledItemDelegate(&view), m_view(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        QFont small = option.font;
        small.setPixelSize(8);
        const QString key = index.data(keyRole).toString();
        QRect cap(0, 0, QFontMetrics(small).horizontalAdvance(key) + 5, 13);
        cap.moveBottomRight(option.rect.bottomRight());
        if (key.isEmpty() || cap.width() > option.rect.width())
            return;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setFont(small);
        painter->setPen(option.palette.mid().color());
        painter->setBrush(option.palette.button());
        painter->drawRoundedRect(QRectF(cap).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter->setPen(option.palette.buttonText().color());
        painter->drawText(cap, Qt::AlignCenter, key);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return m_view.gridSize();
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (!m_view.showsNames()) {
            option->features &= ~QStyleOptionViewItem::HasDisplay;
            option->text.clear();
        }
    }

private:
    const Palette& m_view;
};

} // namespace

Palette::Palette()
{
    setItemDelegate(new EntryDelegate(*this));
    setResizeMode(Adjust);
    setObjectName("palette");
    setFlow(LeftToRight);
    setWrapping(true);
    setLayoutDirection(Qt::LeftToRight); // Qt would wrap a mirrored list into a single column.
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setDragDropMode(DragOnly);
    //: The panel of pieces that can be put on a level; not of colours.
    bindText(this, &QWidget::setAccessibleName, [] { return tr("Paleta"); });
    connect(this, &QListWidget::currentRowChanged, this, &Palette::chosen);
    connect(this, &QListWidget::itemPressed, this, &Palette::chosen);
}

QAction* Palette::addEntry(const QString& sprite, const Text& name, const Text& explanation)
{
    constexpr int digits = 10;
    const int row = count();
    const QKeySequence key = row < digits ? QKeySequence(Qt::Key_0 + (row + 1) % digits)
                             : row < 2 * digits - 1
                                 ? QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_1 + row - digits))
                                 : QKeySequence();
    QAction* action = makeAction(this, {{}, name, key}, [this, row] {
        setCurrentRow(row);
        emit chosen();
    });
    auto* item = new QListWidgetItem(sprites::icon(sprite), {}, this);
    bindText(this, [item, action, name, explanation] {
        item->setText(name());
        item->setData(keyRole, action->shortcut().toString());
        item->setToolTip(plainTip(action->toolTip() + '\n' + explanation()));
    });
    return m_shortcuts.emplace_back(action);
}

QMimeData* Palette::mimeData(const QList<QListWidgetItem*>&) const
{
    auto* data = new QMimeData;
    data->setData(paletteEntryFormat, {});
    return data;
}

void Palette::resizeEvent(QResizeEvent* event)
{
    const int room = width() - 2 * frameWidth() - verticalScrollBar()->sizeHint().width() - 1;
    const int columns = std::clamp(room / (15 * fontMetrics().horizontalAdvance('n')), 1, 2);
    setIconSize(showsNames() ? QSize(26, 26) : QSize(32, 32));
    setGridSize(showsNames() ? QSize(room / columns, rowHeight()) : QSize(38, 34));
    QListWidget::resizeEvent(event);
}

} // namespace puertas::editor
