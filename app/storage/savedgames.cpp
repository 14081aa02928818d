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

std::optional<Failure> writeSavedGame(const SavedGame& saved)
{
    if (auto limit = files::exceededLimit(saved.replay))
        return limit;
    createdPathOf(Folder::Data);
    return files::saveBytes(savedGamePath(gameOf(saved.replay)),
                            files::writeReplay(saved.replay).add("plan", saved.plan).inLines());
}

} // namespace

QJsonValue toPlanJson(const Level& level)
{
    return QString::fromUtf8(files::serialize(level));
}

bool SavedGames::has(Game game) const
{
    return m_writer.isBusy() && m_expected.contains(game) ? m_expected.at(game)
                                                          : QFile::exists(savedGamePath(game));
}

Result<SavedGame> SavedGames::read(Game game)
{
    m_writer.waitForWork();
    const Result<QString> text = files::loadText(savedGamePath(game));
    if (!text)
        return text.failure();
    return files::catching([&] {
        const auto root = files::JsonNode::parse(*text);
        return SavedGame{files::readReplay(root), root["plan"].value().toObject()};
    });
}

template <typename Work>
void SavedGames::change(Game game, bool willExist, Work work)
{
    if (!m_writer.isBusy())
        m_expected.clear();
    m_expected[game] = willExist;
    m_writer.add(std::move(work), [this](const std::optional<Failure>& failure) {
        m_hasFailed = failure.has_value();
        if (failure)
            emit troubled(failure->message);
    });
}

void SavedGames::keep(SavedGame saved)
{
    const Game game = gameOf(saved.replay);
    change(game, true, [saved = std::move(saved)] { return writeSavedGame(saved); });
}

bool SavedGames::finishWriting()
{
    m_writer.finish();
    return !m_hasFailed;
}

void SavedGames::discard(Game game)
{
    change(game, false, [game] {
        QFile::remove(savedGamePath(game));
        return std::optional<Failure>();
    });
}

void SavedGames::setAside(Game game)
{
    if (has(game))
        emit troubled(setAsideDamaged(savedGamePath(game)));
}

} // namespace puertas
