#include "model/packs/collection.h"

#include "model/core/cut.h"
#include "model/files/content.h"
#include "model/files/folders.h"
#include "model/files/packjson.h"
#include "model/packs/judging.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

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

QString pathOfSent(const Pack& pack)
{
    return pathOf(Folder::Sent) + '/' + sha1Of(signatureOf(pack).toUtf8()) + ".json";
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
    return a == b || (signatureOf(a) == signatureOf(b) && areEditions(outlineOf(a), outlineOf(b)));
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

std::optional<Failure> noteSent(const Pack& pack)
{
    if (pack.info.name.simplified().isEmpty())
        return std::nullopt;
    createdPathOf(Folder::Sent);
    return files::saveReadable(pathOfSent(pack), QJsonDocument(toJson(outlineOf(pack))).toJson());
}

QStringList send(const Pack& pack)
{
    const std::optional<Failure> failure = noteSent(pack);
    return flawsOf(pack) + (failure ? QStringList{failure->message} : QStringList());
}

std::optional<Outline> lastSent(const Pack& pack)
{
    const Result<Outline> sent = files::loadJson(pathOfSent(pack), [](const files::JsonNode& root) {
        return outlineFromJson(root.value().toObject());
    });
    return sent ? std::optional(*sent) : std::nullopt;
}

} // namespace puertas::packs
