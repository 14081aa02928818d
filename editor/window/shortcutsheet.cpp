#include "editor/window/shortcutsheet.h"
#include "resources/language/wording.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenuBar>
#include <QTreeWidget>

namespace puertas::editor {
namespace {

/// What each does, and its keys.
using KeyLines = std::vector<std::pair<QString, QString>>;

KeyLines keyLinesOf(const QList<QAction*>& actions)
{
    KeyLines lines;
    for (const QAction* action : actions) {
        if (action->menu())
            std::ranges::move(keyLinesOf(action->menu()->actions()), std::back_inserter(lines));
        else if (!action->shortcut().isEmpty())
            lines.emplace_back(action->iconText(), action->shortcut().toString(QKeySequence::NativeText));
    }
    return lines;
}

} // namespace

ShortcutSheet::ShortcutSheet(const QMenuBar& menus, const Palette* palette, QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    bindText(this, &QWidget::setWindowTitle, [] { return tr("Atajos de teclado"); });
    auto* sheet = new QTreeWidget;
    sheet->setObjectName("shortcuts");
    sheet->setAccessibleName(windowTitle());
    //: Heads the column of what each shortcut does: "in order to". "Action" would also do.
    sheet->setHeaderLabels({tr("Para"), tr("Teclas")});
    sheet->setAlternatingRowColors(true);
    sheet->setRootIsDecorated(false);
    sheet->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);

    const auto addGroup = [sheet](const QString& title, const KeyLines& lines) {
        if (lines.empty())
            return;
        auto* group = new QTreeWidgetItem(sheet, {title});
        QFont bold = sheet->font();
        bold.setBold(true);
        group->setFont(0, bold);
        for (const auto& [purpose, keys] : lines)
            new QTreeWidgetItem(group, {purpose, keys});
    };
    //: All: in the list of shortcuts: what is done on the canvas, and the keys that do it.
    addGroup(tr("En el lienzo"), {{tr("Mover el cursor"), tr("Flechas; con Ctrl, de a cuatro")},
                                  {tr("Clic"), tr("Espacio")},
                                  {tr("Clic derecho"), tr("Retroceso")},
                                  {tr("Arrastrar"), tr("Enter, flechas, Enter")},
                                  {tr("Cancelar, o volver de un panel"), tr("Esc")}});
    if (palette)
        addGroup(palette->accessibleName(), keyLinesOf(palette->shortcuts()));
    for (const QAction* menu : menus.actions())
        addGroup(menu->iconText(), keyLinesOf(menu->menu()->actions()));
    sheet->expandAll();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(sheet);
    column->addWidget(buttons);
    resize(QSize(560, 680).boundedTo(parent->size()));
}

} // namespace puertas::editor
