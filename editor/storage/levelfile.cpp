#include "editor/storage/levelfile.h"

#include "model/core/overloaded.h"
#include "model/files/content.h"
#include "model/files/disk.h"

#include <QCryptographicHash>

namespace puertas::editor {

namespace {

QByteArray fingerprintOf(const Result<QByteArray>& bytes)
{
    return bytes ? QCryptographicHash::hash(*bytes, QCryptographicHash::Sha1) : QByteArray();
}

void take(LevelFile& file, const Result<files::Content>& content)
{
    if (!content) {
        file.work = content.failure();
        return;
    }
    const auto takeRun = [&](const Replay& run) {
        const std::optional<Level> level = levelOf(run);
        file.work = level ? Result(Work(*level)) : Failure{Tr::tr("Es una partida, no un nivel.")};
        file.run = run;
    };
    std::visit(Overloaded{takeRun,
                          [&](const auto& work) {
                              file.work = {Work(work), content.remark()};
                          }},
               *content);
}

LevelFile fileHolding(const QString& path, const Result<QByteArray>& bytes)
{
    LevelFile file{path, fingerprintOf(bytes)};
    take(file, files::load(path, bytes));
    file.needsSaveAs = file.work && !files::isJson(*files::decode(*bytes));
    return file;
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

LevelFile LevelFile::ofText(const QString& text)
{
    LevelFile file;
    take(file, files::parse(text));
    file.isShareCode = files::isShareCode(text);
    return file;
}

Result<LevelFile> LevelFile::write(const QString& path, const Work& work)
{
    const QByteArray bytes = files::serializeWork(work);
    if (const auto failure = files::saveReadable(path, bytes))
        return *failure;
    return LevelFile{path, fingerprintOf(bytes), work};
}

} // namespace puertas::editor
