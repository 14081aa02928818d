#include "resources/dialogs/filecolumns.h"

#include <QFileDialog>
#include <QHeaderView>

namespace puertas {

void fitColumnsOf(QFileDialog& dialog)
{
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    if (auto* header = dialog.findChild<QHeaderView*>()) { // A native dialog has none.
        header->setStretchLastSection(false);
        header->setSectionResizeMode(QHeaderView::ResizeToContents);
        header->setSectionResizeMode(0, QHeaderView::Stretch);
    }
}

} // namespace puertas
