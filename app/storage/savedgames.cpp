#include "app/storage/savedgames.h"

#include "model/files/claim.h"
#include "model/files/content.h"
#include "model/files/folders.h"
#include "model/files/replayjson.h"
#include "model/packs/campaign.h"

#include <QDir>
#include <QFileInfo>
#include <QUuid>

namespace puertas {

/// Only the writer's thread touches one after it is made.
class SavedGames::Slot {
public:
    explicit Slot(const QString& path) : claim(path) {}

    files::Claim claim;
    std::vector<QFileInfo> earlierGames; ///< Each with its time as it was then.
    QJsonObject otherKeys;

    bool isWritten = false;
};

namespace {

const QString classicMark = "classic";
const QString savedGamePattern = "*." + files::replaySuffix;

std::optional<Game> gameInName(const QString& path)
{
    return gameNames.find(QFileInfo(path).baseName().section('-', 0, 0));
}

/// The same for every game on one level as dealt.
QString levelPrefixOf(const Replay& replay)
{
    constexpr int digits = 16;
    const std::optional<Level> level = levelOf(replay);
    return QString(gameNames[gameOf(replay)]) + '-' +
           (level ? files::playDigestOf(*level).left(digits) : classicMark) + '-';
}

QString newPathIn(Folder folder, const QString& prefix)
{
    return pathOf(folder) + '/' + prefix + QUuid::createUuid().toString(QUuid::Id128).left(12) + '.' +
           files::replaySuffix;
}

std::optional<Failure> writeGame(const QString& path, const SavedGame& saved)
{
    if (auto limit = files::exceededLimit(saved.replay))
        return limit;
    return files::saveReadable(
        path, files::writeReplay(saved.replay).add("plan", saved.plan).addAll(saved.otherKeys).inLines());
}

std::vector<QFileInfo> gamesAtRest(const QString& levelPrefix)
{
    std::vector<QFileInfo> games;
    for (QFileInfo file :
         QDir(pathOf(Folder::SavedGames)).entryInfoList({levelPrefix + savedGamePattern}, QDir::Files)) {
        file.stat();
        if (files::Claim(file.filePath()).take())
            games.push_back(file);
    }
    return games;
}

} // namespace

/// A race's plan may tell its source by other keys than `challenge`.
QString SavedGame::recordKey() const
{
    const auto* race = std::get_if<tower::Recording>(&replay);
    if (!race || plan.contains("challenge"))
        return plan["challenge"].toString();
    if (plan.contains("day"))
        return "daily-tower/" + plan["day"].toString();
    return plan["generated"].toBool() ? QString("tower/%1").arg(race->setup.tower.difficulty)
                                      : builtInRecordKeyOf(plan["campaign"].toString());
}

bool SavedGame::isTimeTrial() const
{
    const auto* race = std::get_if<tower::Recording>(&replay);
    return race && race->setup.isSolo;
}

SavedGames::SavedGames()
{
    connect(&m_writer, &JobQueue::busyChanged, this, [this](bool busy) {
        if (!busy)
            m_expected.clear();
    });
}

std::vector<SavedGames::Entry> SavedGames::list() const
{
    std::map<QString, QDateTime> times;
    for (const QFileInfo& file :
         QDir(pathOf(Folder::SavedGames)).entryInfoList({savedGamePattern}, QDir::Files))
        times[file.filePath()] = file.lastModified();
    for (const auto& [path, willExist] : m_expected) {
        if (willExist)
            times[path] = QDateTime::currentDateTime();
        else
            times.erase(path);
    }

    std::vector<Entry> entries;
    for (const auto& [path, time] : times)
        if (const std::optional<Game> game = gameInName(path))
            entries.push_back({path, *game, time});
    std::ranges::stable_sort(entries, [](const Entry& a, const Entry& b) { return a.savedAt > b.savedAt; });
    return entries;
}

bool SavedGames::hasClassic(Game game) const
{
    return std::ranges::any_of(list(), [game](const Entry& entry) {
        return QFileInfo(entry.path).fileName().startsWith(QString(gameNames[game]) + '-' + classicMark);
    });
}

std::optional<SavedGames::Entry> SavedGames::latest(Game game) const
{
    const std::vector<Entry> entries = list();
    const auto found = std::ranges::find(entries, game, &Entry::game);
    return found == entries.end() ? std::nullopt : std::optional(*found);
}

std::shared_future<Result<SavedGame>> SavedGames::read(const QString& path)
{
    return m_writer.promise([path] { return readNow(path); });
}

Result<SavedGame> SavedGames::readNow(const QString& path)
{
    return files::loadJson(path, [](const files::JsonNode& root) {
        return SavedGame{files::readReplay(root), root["plan"].value().toObject(),
                         root.keysOtherThan(files::replayKeys + QStringList{"plan"})};
    });
}

SavedGames::SlotPtr SavedGames::newSlot(const Replay& replay)
{
    const QString prefix = levelPrefixOf(replay);
    auto slot = std::make_shared<Slot>(newPathIn(Folder::SavedGames, prefix));
    write([slot, prefix] {
        slot->earlierGames = gamesAtRest(prefix);
        return std::nullopt;
    });
    return slot;
}

SavedGames::SlotPtr SavedGames::slotOf(const QString& path, const SavedGame& saved)
{
    // The game that was just left holds its claim until its last write is delivered.
    if (SlotPtr own = m_lastKept.lock(); own && own->claim.path() == path)
        return own;
    auto slot = std::make_shared<Slot>(path);
    slot->otherKeys = saved.otherKeys;
    return slot->claim.take() || !slot->claim.isHeldByAnother() ? slot : newSlot(saved.replay);
}

void SavedGames::keep(const SlotPtr& slot, SavedGame saved, const Done& done)
{
    m_expected[slot->claim.path()] = true;
    m_lastKept = slot;
    saved.otherKeys = slot->otherKeys;
    const auto save = [slot, saved = std::move(saved)] {
        slot->claim.take(); // If it cannot, neither can the file be written, and that says why.
        std::optional<Failure> failure = writeGame(slot->claim.path(), saved);
        slot->isWritten = !failure;
        return failure;
    };
    write(save, done);
}

void SavedGames::keepIn(Folder folder, SavedGame saved, const Done& done)
{
    QDir().mkpath(pathOf(folder));
    write(std::bind_front(writeGame, newPathIn(folder, {}), std::move(saved)), done);
}

void SavedGames::dropEarlierGames(const SlotPtr& slot)
{
    write([slot] {
        for (const QFileInfo& then : slot->earlierGames)
            if (files::Claim claim(then.filePath());
                slot->isWritten && claim.take() &&
                QFileInfo(then.filePath()).lastModified() == then.lastModified())
                QFile::remove(then.filePath());
        return std::nullopt;
    });
}

void SavedGames::discard(const SlotPtr& slot)
{
    m_expected[slot->claim.path()] = false;
    write([slot] {
        QFile::remove(slot->claim.path());
        slot->isWritten = false;
        return std::nullopt;
    });
}

void SavedGames::discard(const QString& path)
{
    if (const auto slot = std::make_shared<Slot>(path); slot->claim.take())
        discard(slot);
    else
        emit troubled(
            files::inFile(path, {tr("No se puede borrar: puede que la esté jugando otra ventana.")}).message);
}

void SavedGames::setAsideIfDamaged(const QString& path, const Failure& why)
{
    emit troubled(files::setAsideIfDamaged(path, why));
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

} // namespace puertas
