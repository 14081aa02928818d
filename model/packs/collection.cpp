#include "model/packs/collection.h"

#include "model/files/content.h"
#include "model/files/folders.h"
#include "model/files/packjson.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace puertas::packs {

namespace {

QString receivedFolder()
{
    return pathOf(Folder::Levels) + "/recibidos";
}

} // namespace

bool wasReceived(const QString& path)
{
    return QFileInfo(path).absolutePath() == receivedFolder();
}

QString stemFor(const QString& name)
{
    constexpr int longestStem = 50;
    static const QRegularExpression other("[^\\p{L}\\p{N}]");
    const QStringList words = name.toLower().split(other, Qt::SkipEmptyParts);
    //: A file's name, without its extension.
    return words.isEmpty() ? Tr::tr("nivel") : words.join('-').left(longestStem);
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

QString identityOf(const Pack& pack)
{
    const QString name = pack.info.name.simplified();
    const QByteArray text =
        name.isEmpty() ? files::serialize(pack) : (name + '\n' + pack.info.author.simplified()).toUtf8();
    return QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex();
}

QString pathOfPack(const QString& identity)
{
    return pathOf(Folder::Packs) + '/' + stemFor(identity) + '.' + files::packSuffix;
}

Result<Pack> loadPack(const QString& path)
{
    return files::loadJson(path, files::readPack);
}

std::optional<Failure> install(const Pack& pack)
{
    createdPathOf(Folder::Packs);
    return files::save(pathOfPack(identityOf(pack)), pack);
}

} // namespace puertas::packs
