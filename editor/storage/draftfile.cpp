#include "editor/storage/draftfile.h"

#include "model/core/tr.h"
#include "model/files/content.h"
#include "model/files/disk.h"
#include "model/files/folders.h"

#include <QDir>
#include <QJsonDocument>
#include <QUuid>

namespace puertas::editor {
namespace {

const QString draftSuffix = ".draft";
const QString draftFormat = "puertas-draft";
constexpr int draftVersion = 1;

} // namespace

DraftFile::DraftFile()
    : DraftFile(
          QDir(pathOf(Folder::Recovery)).filePath(QUuid::createUuid().toString(QUuid::Id128) + draftSuffix))
{
}

DraftFile::DraftFile(const QString& path) : m_path(path), m_lock(path + ".lock")
{
    m_lock.setStaleLockTime(0); // Only its owner's death frees it, never its age.
}

std::vector<std::shared_ptr<DraftFile>> DraftFile::claimAbandoned()
{
    std::vector<std::shared_ptr<DraftFile>> claimed;
    const QDir folder(pathOf(Folder::Recovery));
    for (const QString& name :
         folder.entryList({'*' + draftSuffix}, QDir::Files, QDir::Time | QDir::Reversed))
        if (std::shared_ptr<DraftFile> file(new DraftFile(folder.filePath(name))); file->m_lock.tryLock())
            claimed.push_back(std::move(file));
    return claimed;
}

Result<Draft> DraftFile::read() const
{
    const Result<QByteArray> bytes = files::readBytes(m_path);
    if (!bytes)
        return bytes.failure();
    const QJsonObject root = QJsonDocument::fromJson(*bytes).object();
    if (root["format"] != draftFormat || root["version"] != draftVersion)
        return files::inFile(m_path, {Tr::tr("No es un borrador que esta versión pueda leer.")});
    const Result<Level> level = files::parseLevel(root["level"].toString());
    if (!level)
        return files::inFile(m_path, level.failure());
    return Draft{*level, root["path"].toString(), QByteArray::fromHex(root["origin"].toString().toLatin1())};
}

std::optional<Failure> DraftFile::write(const Draft& draft)
{
    if (!m_lock.isLocked()) {
        QDir().mkpath(QFileInfo(m_path).path());
        if (!m_lock.tryLock())
            return files::inFile(m_path, {Tr::tr("No se puede escribir en esa carpeta.")});
    }
    const QJsonObject root{{"format", draftFormat},
                           {"version", draftVersion},
                           {"path", draft.path},
                           {"origin", QString(draft.origin.toHex())},
                           {"level", QString::fromUtf8(files::serialize(draft.level))}};
    return files::saveBytes(m_path, QJsonDocument(root).toJson());
}

void DraftFile::remove()
{
    QFile::remove(m_path);
    m_lock.unlock();
}

} // namespace puertas::editor
