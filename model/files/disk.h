#pragma once

#include "model/core/result.h"

#include <QByteArray>

/// The failures here name the file.
namespace puertas::files {

/// Refuses a file past the size limit.
Result<QByteArray> readBytes(const QString& path);

/// Replaces a file whole or not at all, even on a full disk.
[[nodiscard]] std::optional<Failure> saveBytes(const QString& path, const QByteArray& bytes);

/// Renames a damaged file to a free name beside it, so that nothing overwrites it, and returns that name.
Result<QString> setAside(const QString& path);

/// Puts a file's name in front of a message about it.
Failure inFile(const QString& path, const Failure& failure);

} // namespace puertas::files
