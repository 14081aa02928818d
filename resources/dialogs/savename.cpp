#include "resources/dialogs/savename.h"

#include "model/core/tr.h"
#include "resources/dialogs/filecolumns.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QMessageBox>

namespace puertas {

QString withSuffix(QWidget* parent, const QString& path, const QStringList& suffixes)
{
    if (path.isEmpty() || suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        return path;
    const QFileInfo whole(path + (path.endsWith('.') ? "" : ".") + suffixes.first());
    if (!whole.exists())
        return whole.filePath();
    QMessageBox box(QMessageBox::Warning, Tr::tr("Guardar como"),
                    //: %1 is the name of a file.
                    Tr::tr("Ya existe «%1». ¿Querés reemplazarlo?").arg(whole.fileName()),
                    QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes ? whole.filePath() : QString();
}

void askWhereToSave(QWidget& owner, const SaveRequest& request,
                    const std::function<void(const QString&)>& save)
{
    const QString suffix = request.suffixes.first();
    auto* dialog =
        new QFileDialog(owner.window(), request.title, request.folder, request.kind.arg("*." + suffix));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(request.stem + '.' + suffix);
    fitColumnsOf(*dialog);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(
        dialog, &QFileDialog::fileSelected, &owner, [&owner, request, save](const QString& path) {
            if (const QString whole = withSuffix(owner.window(), path, request.suffixes); !whole.isEmpty())
                save(whole);
        });
    dialog->open();
}

} // namespace puertas
