#include "resources/dialogs/savename.h"

#include "model/core/tr.h"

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
                    Tr::tr("Ya existe «%1». ¿Querés reemplazarlo?").arg(whole.fileName()),
                    QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes ? whole.filePath() : QString();
}

} // namespace puertas
