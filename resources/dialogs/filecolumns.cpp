#include "resources/dialogs/filecolumns.h"

#include <QFileDialog>
#include <QHeaderView>

namespace puertas {

void fitColumnsOf(QFileDialog& dialog)
{
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    if (auto* header = dialog.findChild<QHeaderView*>()) { // A native dialog has none.
        // Qt stores the columns for every program's dialogs.
        QObject::connect(&dialog, &QDialog::finished, header,
                         [header, before = header->saveState()] { header->restoreState(before); });
        constexpr int typeColumn = 2; // It calls every level plain text.
        header->hideSection(typeColumn);
        header->setStretchLastSection(false);
        header->setSectionResizeMode(QHeaderView::ResizeToContents);
        header->setSectionResizeMode(0, QHeaderView::Stretch);
    }
}

} // namespace puertas
