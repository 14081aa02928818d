#include "app/storage/savedgames.h"
#include "app/storage/damagedfile.h"

#include "model/files/content.h"
#include "model/files/disk.h"
#include "model/files/replayjson.h"
#include "resources/folders.h"

#include <QFile>

namespace puertas {
namespace {

QString savedGamePath(Game game)
{
    return pathOf(Folder::Data) + "/unfinished-" + gameNames[game] + '.' + files::replaySuffix;
}

} // namespace

QJsonValue toPlanJson(const Level& level)
{
    return QString::fromUtf8(files::serialize(level));
}

bool SavedGames::has(Game game) const
{
    return QFile::exists(savedGamePath(game));
}

Result<SavedGame> SavedGames::read(Game game)
{
    const Result<QString> text = files::loadText(savedGamePath(game));
    if (!text)
        return text.failure();
    return files::catching([&] {
        const auto root = files::JsonNode::parse(*text);
        return SavedGame{files::readReplay(root), root["plan"].value().toObject()};
    });
}

bool SavedGames::keep(const SavedGame& saved)
{
    createdPathOf(Folder::Data);
    std::optional<Failure> failure = files::exceededLimit(saved.replay);
    if (!failure)
        failure = files::saveBytes(savedGamePath(gameOf(saved.replay)),
                                   files::writeReplay(saved.replay).add("plan", saved.plan).inLines());
    if (failure)
        emit troubled(failure->message);
    return !failure;
}

void SavedGames::discard(Game game)
{
    QFile::remove(savedGamePath(game));
}

void SavedGames::setAside(Game game)
{
    emit troubled(setAsideDamaged(savedGamePath(game)));
}

} // namespace puertas
