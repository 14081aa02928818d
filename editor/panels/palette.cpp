#include "editor/panels/palette.h"

#include "resources/drawing/sprites.h"
#include "resources/language/actions.h"

namespace puertas::editor {

Palette::Palette()
{
    setObjectName("palette");
    setIconSize({32, 32});
    setSpacing(1);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setDragDropMode(DragOnly);
    keepWritten(this, &QWidget::setAccessibleName, [] { return tr("Paleta"); });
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
    keepWritten(this, [item, action, name, explanation] {
        item->setText(name());
        item->setToolTip(plainTip(action->toolTip() + '\n' + explanation()));
    });
    return action;
}

} // namespace puertas::editor
