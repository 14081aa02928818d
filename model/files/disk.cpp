#include "model/files/disk.h"

#include "model/core/tr.h"
#include "model/rules/core/limits.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace puertas::files {

namespace {

Failure unreadable(const QString& path, const QString& reason)
{
    return inFile(path, {reason, Failure::Cause::Unreadable});
}

/// The file is open, unless it could not be.
Result<QByteArray> readWithinLimit(QFile& file, const QString& path)
{
    QByteArray bytes;
    for (QByteArray block; file.isOpen() && !(block = file.read(64 * 1024)).isEmpty();)
        if ((bytes += block).size() > limits::fileBytes)
            return inFile(path, fileTooLarge());
    if (file.error() != QFile::NoError)
        return unreadable(path, Tr::tr("No se puede leer: %1").arg(file.errorString()));
    return bytes;
}

Result<QByteArray> readPath(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return unreadable(path, Tr::tr("El archivo no existe."));
    if (info.isDir())
        return unreadable(path, Tr::tr("Es una carpeta, no un archivo."));
    QFile file(path);
    std::ignore = file.open(QIODevice::ReadOnly);
    return readWithinLimit(file, path);
}

} // namespace

Failure fileTooLarge()
{
    return {Tr::tr("El límite de un archivo es de %1 MiB.").arg(limits::fileBytes >> 20)};
}

bool isStream(const QString& path)
{
    const QFileInfo info(path);
    return info.exists() && !info.isFile() && !info.isDir();
}

Result<QByteArray> readBytes(const QString& path)
{
    if (isStream(path))
        return unreadable(path, Tr::tr("Es un tubo o un dispositivo, no un archivo."));
    return readPath(path);
}

Result<QByteArray> readArgument(const QString& path)
{
    if (path != standardInput)
        return readPath(path);
    QFile input;
    constexpr int descriptor = 0; // Through `stdin`, Qt on Windows takes the end of a pipe for an error.
    std::ignore = input.open(descriptor, QIODevice::ReadOnly);
    return readWithinLimit(input, path);
}

std::optional<Failure> saveBytes(const QString& path, const QByteArray& bytes)
{
    if (isStream(path))
        return inFile(path, {Tr::tr("Es un tubo o un dispositivo, no un archivo.")});
    QSaveFile file(path);
    //: Said of a file. %1 is the system's error message.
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

std::optional<Failure> saveReadable(const QString& path, const QByteArray& bytes)
{
    return bytes.size() > limits::fileBytes ? inFile(path, fileTooLarge()) : saveBytes(path, bytes);
}

QString setAsideIfDamaged(const QString& path, const Failure& why)
{
    if (why.cause != Failure::Cause::Invalid)
        return why.message + ' ' + Tr::tr("El archivo queda como está.");

    QString aside = path + ".damaged";
    for (int number = 2; QFileInfo::exists(aside); ++number)
        aside = path + ".damaged-" + QString::number(number);
    if (QFile file(path); !file.rename(aside))
        //: Said of a file that could not be renamed. %1 is the system's error message.
        return inFile(path, {Tr::tr("Está dañado y no se puede apartar: %1").arg(file.errorString())})
            .message;
    //: %1 is a damaged file's path, and %2 the path that it was renamed to.
    return Tr::tr("El archivo %1 no se pudo leer. Quedó apartado como %2.")
        .arg(QDir::toNativeSeparators(path), QDir::toNativeSeparators(aside));
}

Failure inFile(const QString& path, const Failure& failure)
{
    return {QDir::toNativeSeparators(path) + ": " + failure.message, failure.cause};
}

} // namespace puertas::files
