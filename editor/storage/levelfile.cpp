#include "editor/storage/levelfile.h"

#include "model/files/content.h"
#include "model/files/disk.h"

#include <QCryptographicHash>

namespace puertas::editor {

namespace {

QByteArray fingerprintOf(const Result<QByteArray>& bytes)
{
    return bytes ? QCryptographicHash::hash(*bytes, QCryptographicHash::Sha1) : QByteArray();
}

LevelFile fileHolding(const QString& path, const Result<QByteArray>& bytes)
{
    const Result<Level> level = files::loadLevel(path, bytes);
    return {path, fingerprintOf(bytes), level, level && !files::isJson(*files::decode(*bytes))};
}

} // namespace

LevelFile LevelFile::read(const QString& path)
{
    return fileHolding(path, files::readBytes(path));
}

std::optional<LevelFile> LevelFile::readIfChanged(const QString& path, const QByteArray& fingerprint)
{
    const Result<QByteArray> bytes = files::readBytes(path);
    if (fingerprintOf(bytes) == fingerprint)
        return std::nullopt;
    return fileHolding(path, bytes);
}

Result<LevelFile> LevelFile::write(const QString& path, const Level& level)
{
    const QByteArray bytes = files::serialize(level);
    if (const auto failure = files::saveBytes(path, bytes))
        return *failure;
    return LevelFile{path, fingerprintOf(bytes), level};
}

} // namespace puertas::editor
