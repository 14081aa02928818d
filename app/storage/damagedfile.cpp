#include "app/storage/damagedfile.h"

#include "model/core/tr.h"
#include "model/files/disk.h"

#include <QDir>

namespace puertas {

QString setAsideDamaged(const QString& path)
{
    const Result<QString> aside = files::setAside(path);
    if (!aside)
        return aside.failure().message;
    return Tr::tr("El archivo %1 no se pudo leer. Quedó apartado como %2.")
        .arg(QDir::toNativeSeparators(path), QDir::toNativeSeparators(*aside));
}

} // namespace puertas
