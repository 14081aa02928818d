#include "editor/storage/draftfile.h"

#include "model/core/tr.h"
#include "model/files/content.h"
#include "model/files/disk.h"
#include "model/files/folders.h"
#include "model/files/jsontext.h"

#include <QDir>
#include <QUuid>

namespace puertas::editor {
namespace {

const QString draftSuffix = ".draft";
const QString draftFormat = "puertas-draft";
constexpr int draftVersion = 1;
/// Far above a file's limit, since a pack can be edited to hold a thousand of the largest levels.
constexpr qint64 mostDraftBytes = 1 << 30;

Failure draftTooLarge(const QString& path)
{
    //: %1 is the largest size allowed for a file, in mebibytes.
    return files::inFile(path, {Tr::tr("El límite de un archivo es de %1 MiB.").arg(mostDraftBytes >> 20)});
}

} // namespace

DraftFile::DraftFile()
    : DraftFile(
          QDir(pathOf(Folder::Recovery)).filePath(QUuid::createUuid().toString(QUuid::Id128) + draftSuffix))
{
}

DraftFile::DraftFile(const QString& path) : m_claim(path) {}

std::vector<std::shared_ptr<DraftFile>> DraftFile::claimAbandoned()
{
    std::vector<std::shared_ptr<DraftFile>> claimed;
    const QDir folder(pathOf(Folder::Recovery));
    for (const QString& name :
         folder.entryList({'*' + draftSuffix}, QDir::Files, QDir::Time | QDir::Reversed))
        if (std::shared_ptr<DraftFile> file(new DraftFile(folder.filePath(name))); file->m_claim.take())
            claimed.push_back(std::move(file));
    return claimed;
}

Result<Draft> DraftFile::read()
{
    QFile file(path());
    //: Said of a file. %1 is the system's error message.
    if (!file.open(QIODevice::ReadOnly))
        return files::inFile(
            path(), {Tr::tr("No se puede leer: %1").arg(file.errorString()), Failure::Cause::Unreadable});
    if (file.size() > mostDraftBytes)
        return draftTooLarge(path());
    const Result<Draft> draft = files::catching([&] {
        const auto root = files::JsonNode::parse(QString::fromUtf8(file.readAll()));
        root.requireFormat(draftFormat, draftVersion);
        const Result<Work> level = files::parseWork(root["level"].text());
        if (!level)
            root["level"].fail(level.failure().message, level.failure().cause);
        m_otherKeys = root.keysOtherThan({"format", "version", "path", "origin", "level"});
        return Draft{*level, root["path"].value().toString(),
                     QByteArray::fromHex(root["origin"].value().toString().toLatin1())};
    });
    return draft ? draft : files::inFile(path(), draft.failure());
}

std::optional<Failure> DraftFile::write(const Draft& draft)
{
    if (!m_claim.take())
        return files::inFile(path(), {Tr::tr("No se puede escribir en esa carpeta.")});
    const QByteArray bytes = files::ObjectText(draftFormat, draftVersion)
                                 .add("path", draft.path)
                                 .add("origin", QString(draft.origin.toHex()))
                                 .add("level", QString::fromUtf8(files::serializeWork(draft.work)))
                                 .addAll(m_otherKeys)
                                 .inLines();
    return bytes.size() > mostDraftBytes ? draftTooLarge(path()) : files::saveBytes(path(), bytes);
}

void DraftFile::remove()
{
    QFile::remove(path());
    m_claim.release();
}

} // namespace puertas::editor
