#include "editor/panels/palette.h"

#include "editor/canvas/tool.h"
#include "resources/drawing/sprites.h"
#include "resources/language/actions.h"

#include <QMimeData>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>

namespace puertas::editor {

namespace {

/// Leaves an entry's name to its tooltip where the palette is narrow.
class EntryDelegate final : public QStyledItemDelegate {
public:
    explicit EntryDelegate(QListView& view) : QStyledItemDelegate(&view), m_view(view) {}

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (m_view.isWrapping()) {
            option->features &= ~QStyleOptionViewItem::HasDisplay;
            option->text.clear();
        }
    }

private:
    const QListView& m_view;
};

} // namespace

Palette::Palette()
{
    setItemDelegate(new EntryDelegate(*this));
    setResizeMode(Adjust);
    setObjectName("palette");
    setIconSize({32, 32});
    setSpacing(1);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setDragDropMode(DragOnly);
    bindText(this, &QWidget::setAccessibleName, [] { return tr("Paleta"); });
    connect(this, &QListWidget::currentRowChanged, this, &Palette::chosen);
    connect(this, &QListWidget::itemPressed, this, &Palette::chosen);
}

QAction* Palette::addEntry(const QString& sprite, const Text& name, const Text& explanation)
{
    constexpr int digits = 10;
    const int row = count();
    const QKeySequence key = row < digits ? QKeySequence(Qt::Key_0 + (row + 1) % digits) : QKeySequence();
    QAction* action = makeAction(this, {{}, name, key}, [this, row] {
        setCurrentRow(row);
        emit chosen();
    });
    auto* item = new QListWidgetItem(sprites::icon(sprite), {}, this);
    bindText(this, [item, action, name, explanation] {
        item->setText(name());
        item->setToolTip(plainTip(action->toolTip() + '\n' + explanation()));
    });
    return action;
}

QMimeData* Palette::mimeData(const QList<QListWidgetItem*>&) const
{
    auto* data = new QMimeData;
    data->setData(paletteEntryFormat, {});
    return data;
}

void Palette::resizeEvent(QResizeEvent* event)
{
    if (const bool isNarrow = width() <= iconsOnlyWidth; isNarrow != isWrapping()) {
        setFlow(isNarrow ? LeftToRight : TopToBottom);
        setWrapping(isNarrow);
    }
    QListWidget::resizeEvent(event);
}

} // namespace puertas::editor
