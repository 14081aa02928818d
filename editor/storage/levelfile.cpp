#include "editor/storage/levelfile.h"

#include "model/files/content.h"
#include "model/files/disk.h"
#include "model/files/reportjson.h"

#include <QCryptographicHash>

namespace puertas::editor {

namespace {

QByteArray fingerprintOf(const Result<QByteArray>& bytes)
{
    return bytes ? QCryptographicHash::hash(*bytes, QCryptographicHash::Sha1) : QByteArray();
}

LevelFile holding(LevelFile file, const Result<files::Reading>& reading,
                  const std::function<Result<QString>()>& text)
{
    if (const Result<QString> codes =
            reading && reading->form != files::Reading::Form::Codes ? Result<QString>() : text())
        file.reports = files::findReports(*codes);
    const Result<Work> work = reading ? reading->work() : reading.failure();
    file.work = work ? Result(*work, reading.remark()) : work;
    if (!work)
        return file;
    file.needsSaveAs = reading->form != files::Reading::Form::Json;
    file.isShareCode = reading->form == files::Reading::Form::Codes;
    file.runs = reading->runs;
    file.hasOnlyRuns = reading->hasOnlyRuns;
    if (file.hasOnlyRuns)
        file.run = file.runs.front();
    return file;
}

LevelFile fileHolding(const QString& path, const Result<QByteArray>& bytes)
{
    return holding({path, fingerprintOf(bytes)}, files::read(path, bytes),
                   [&] { return files::loadText(path, bytes); });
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
    return holding({}, files::read(text), [&] { return text; });
}

Result<LevelFile> LevelFile::write(const QString& path, const Work& work)
{
    const QByteArray bytes = files::serializeWork(work);
    if (const auto failure = files::saveReadable(path, bytes))
        return *failure;
    return LevelFile{path, fingerprintOf(bytes), work};
}

} // namespace puertas::editor
