#pragma once

#include "model/core/result.h"

#include <QByteArray>

/// The failures here name the file.
namespace puertas::files {

Failure fileTooLarge();

inline const QString standardInput = "-";
/// Whether it is a pipe, a socket or a device.
bool isStream(const QString& path);

/// Refuses a file past the size limit, and a pipe or a device, which could keep the reader waiting for ever.
Result<QByteArray> readBytes(const QString& path);
/// For a path on the command line, which may also be a pipe, or `-` for standard input.
Result<QByteArray> readArgument(const QString& path);

/// Replaces a file whole or not at all, even on a full disk.
[[nodiscard]] std::optional<Failure> saveBytes(const QString& path, const QByteArray& bytes);
/// Likewise, for a file that is to be read back: it refuses what readBytes() would.
[[nodiscard]] std::optional<Failure> saveReadable(const QString& path, const QByteArray& bytes);

/// Deals with one of the program's own files that it could not read, and says what became of it. A damaged
/// one is renamed to a free name beside it, so that nothing overwrites it. Any other is left alone.
QString setAsideIfDamaged(const QString& path, const Failure& why);

/// Puts a file's name in front of a message about it.
Failure inFile(const QString& path, const Failure& failure);

} // namespace puertas::files
