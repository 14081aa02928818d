#include "model/files/disk.h"

#include "model/core/limits.h"
#include "model/core/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace puertas::files {

Result<QByteArray> readBytes(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return inFile(path, {Tr::tr("El archivo no existe.")});
    if (info.isDir())
        return inFile(path, {Tr::tr("Es una carpeta, no un archivo.")});
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return inFile(path, {Tr::tr("No se puede leer: %1").arg(file.errorString())});

    QByteArray bytes;
    for (QByteArray block; !(block = file.read(64 * 1024)).isEmpty();)
        if ((bytes += block).size() > limits::fileBytes)
            return inFile(path,
                          {Tr::tr("El límite de un archivo es de %1 MiB.").arg(limits::fileBytes >> 20)});
    return bytes;
}

std::optional<Failure> saveBytes(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return inFile(path, {Tr::tr("No se puede guardar: %1").arg(file.errorString())});
    // On a full disk commit() reports success and leaves the file cut short, so ask before it.
    if (file.write(bytes) != bytes.size() || !file.flush()) {
        file.cancelWriting();
        return inFile(
            path,
            {Tr::tr(
                "No se pudo escribir todo; puede que el disco esté lleno. El archivo quedó como estaba.")});
    }
    if (!file.commit())
        return inFile(path, {Tr::tr("No se puede guardar: %1").arg(file.errorString())});
    return std::nullopt;
}

Result<QString> setAside(const QString& path)
{
    QString aside = path + ".damaged";
    for (int number = 2; QFileInfo::exists(aside); ++number)
        aside = path + ".damaged-" + QString::number(number);
    if (QFile file(path); !file.rename(aside))
        return inFile(path, {Tr::tr("Está dañado y no se puede apartar: %1").arg(file.errorString())});
    return aside;
}

Failure inFile(const QString& path, const Failure& failure)
{
    return {QDir::toNativeSeparators(path) + ": " + failure.message};
}

} // namespace puertas::files
