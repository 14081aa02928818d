#include "model/packs/collection.h"

#include "model/files/content.h"
#include "model/files/cut.h"
#include "model/files/folders.h"
#include "model/files/packjson.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace puertas::packs {

namespace {

QString receivedFolder()
{
    return pathOf(Folder::Levels) + "/recibidos";
}

QString editionsFolderOf(const QString& id)
{
    return pathOf(Folder::Editions) + '/' + stemFor(id);
}

QString sha1Of(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

QString pathOfEdition(const QString& id, const QByteArray& bytes)
{
    return editionsFolderOf(id) + '/' + sha1Of(bytes) + '.' + files::packSuffix;
}

QString signatureOf(const Pack& pack)
{
    return pack.info.name.simplified() + '\n' + pack.info.author.simplified();
}

} // namespace

QString stemFor(const QString& name)
{
    constexpr int longestStem = 50;
    static const QRegularExpression other("[^\\p{L}\\p{N}]");
    const QStringList words = name.toLower().split(other, Qt::SkipEmptyParts);
    //: A file's name, without its extension.
    return words.isEmpty() ? Tr::tr("nivel") : cutTo(words.join('-'), longestStem);
}

Result<QString> keepLevel(const Level& level)
{
    QDir().mkpath(receivedFolder());
    const QString stem = receivedFolder() + '/' + stemFor(infoOf(level).name);
    const QByteArray bytes = files::serialize(level);
    for (int number = 1;; ++number) {
        const QString path =
            stem + (number > 1 ? '-' + QString::number(number) : QString()) + '.' + files::suffixFor(level);
        if (!QFileInfo::exists(path)) {
            const std::optional<Failure> failure = files::saveReadable(path, bytes);
            return failure ? Result<QString>(*failure) : path;
        }
        if (const Result<QByteArray> kept = files::readBytes(path); kept && *kept == bytes)
            return path;
    }
}

bool areEditions(const Pack& a, const Pack& b)
{
    if (a == b)
        return true;
    if (a.info.name.simplified().isEmpty() || signatureOf(a) != signatureOf(b))
        return false;
    const bool isSigned = !a.info.author.simplified().isEmpty();
    const bool isRenumbered = a.edition != b.edition;
    if (isSigned && isRenumbered)
        return true;

    // Strangers give their levels the same names, so a name alone counts only beside another sign.
    const auto [smaller, larger] =
        std::minmax({&a, &b}, [](const Pack* x, const Pack* y) { return x->size() < y->size(); });
    QSet<QString> digests;
    QSet<QString> names;
    for (const PackEntry& entry : larger->entries) {
        digests << files::playDigestOf(entry.level());
        if (const QString& name = infoOf(entry.level()).name; !name.isEmpty() && (isSigned || isRenumbered))
            names << name;
    }
    const auto shared = std::ranges::count_if(smaller->entries, [&](const PackEntry& entry) {
        return names.contains(infoOf(entry.level()).name) ||
               digests.contains(files::playDigestOf(entry.level()));
    });
    return shared > 0 && 2 * shared >= smaller->size();
}

QString idFor(const Pack& pack)
{
    const QString stem =
        sha1Of(pack.info.name.simplified().isEmpty() ? files::serialize(pack) : signatureOf(pack).toUtf8());
    for (const QFileInfo& namesake :
         QDir(pathOf(Folder::Packs)).entryInfoList({stem + "*." + files::packSuffix}, QDir::Files))
        if (const Result<Pack> installed = loadPack(namesake.filePath());
            installed && areEditions(*installed, pack))
            return namesake.completeBaseName();
    QString id = stem;
    for (int number = 2; QFileInfo::exists(pathOfPack(id)); ++number)
        id = stem + '-' + QString::number(number);
    return id;
}

QString pathOfPack(const QString& id)
{
    return pathOf(Folder::Packs) + '/' + stemFor(id) + '.' + files::packSuffix;
}

Result<Pack> loadPack(const QString& path)
{
    return files::loadJson(path, files::readPack);
}

std::optional<Failure> install(const Pack& pack, const QString& id)
{
    if (QFileInfo::exists(pathOfPack(id))) {
        const Result<QByteArray> replaced = files::readBytes(pathOfPack(id));
        QDir().mkpath(editionsFolderOf(id));
        if (auto failure =
                replaced ? files::saveBytes(pathOfEdition(id, *replaced), *replaced) : replaced.failure())
            return failure;
    }
    createdPathOf(Folder::Packs);
    if (auto failure = files::save(pathOfPack(id), pack))
        return failure;
    QFile::remove(pathOfEdition(id, files::serialize(pack))); // If it has been brought back.
    return std::nullopt;
}

QString editionBefore(const Pack& pack, const QString& id)
{
    QStringList paths;
    for (const QFileInfo& file :
         QDir(editionsFolderOf(id)).entryInfoList({"*." + files::packSuffix}, QDir::Files, QDir::Time))
        paths << file.filePath();
    return paths.isEmpty() ? QString()
                           : paths.value(paths.indexOf(pathOfEdition(id, files::serialize(pack))) + 1);
}

std::optional<Failure> uninstall(const QString& id)
{
    if (QFile file(pathOfPack(id)); !file.remove())
        return files::inFile(file.fileName(), {file.errorString()});
    QDir(editionsFolderOf(id)).removeRecursively();
    return std::nullopt;
}

} // namespace puertas::packs
