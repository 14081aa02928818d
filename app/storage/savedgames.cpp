#include "app/storage/savedgames.h"

#include "app/storage/damagedfile.h"
#include "model/files/content.h"
#include "model/files/disk.h"
#include "model/files/folders.h"
#include "model/files/replayjson.h"

#include <QFile>

namespace puertas {
namespace {

QString savedGamePath(Game game)
{
    return pathOf(Folder::Data) + "/unfinished-" + gameNames[game] + '.' + files::replaySuffix;
}

Result<SavedGame> readSavedGame(Game game)
{
    const Result<QString> text = files::loadText(savedGamePath(game));
    if (!text)
        return text.failure();
    return files::catching([&] {
        const auto root = files::JsonNode::parse(*text);
        return SavedGame{files::readReplay(root), root["plan"].value().toObject()};
    });
}

std::optional<Failure> writeSavedGame(const SavedGame& saved)
{
    if (auto limit = files::exceededLimit(saved.replay))
        return limit;
    createdPathOf(Folder::Data);
    return files::saveBytes(savedGamePath(gameOf(saved.replay)),
                            files::writeReplay(saved.replay).add("plan", saved.context).inLines());
}

} // namespace

SavedGames::SavedGames()
{
    connect(&m_writer, &JobQueue::busyChanged, this, [this](bool busy) {
        if (!busy)
            m_expected.clear();
    });
}

bool SavedGames::has(Game game) const
{
    return m_expected.contains(game) ? m_expected.at(game) : QFile::exists(savedGamePath(game));
}

std::shared_future<Result<SavedGame>> SavedGames::read(Game game)
{
    return m_writer.promise([game] { return readSavedGame(game); });
}

void SavedGames::write(std::function<std::optional<Failure>()> work, const Done& done)
{
    m_writer.add(std::move(work), [this, done](const std::optional<Failure>& failure) {
        if (done)
            done(!failure);
        if (failure) {
            ++m_failures;
            emit troubled(failure->message);
        }
    });
}

void SavedGames::keep(SavedGame saved, const Done& done)
{
    m_expected[gameOf(saved.replay)] = true;
    write([saved = std::move(saved)] { return writeSavedGame(saved); }, done);
}

void SavedGames::saveAs(const QString& path, Replay replay)
{
    write([path, replay = std::move(replay)] { return files::save(path, replay); });
}

bool SavedGames::finishWriting()
{
    const int earlier = m_failures;
    m_writer.finish();
    return m_failures == earlier;
}

void SavedGames::discard(Game game)
{
    m_expected[game] = false;
    write([game] {
        QFile::remove(savedGamePath(game));
        return std::nullopt;
    });
}

void SavedGames::setAside(Game game)
{
    if (has(game))
        emit troubled(setAsideDamaged(savedGamePath(game)));
}

} // namespace puertas
