#include "app/storage/migration.h"

#include "app/storage/savedgames.h"
#include "model/files/content.h"
#include "model/files/folders.h"
#include "model/files/settingsfile.h"

#include <QDirIterator>
#include <QSettings>
#include <QUuid>

namespace puertas {
namespace {

const QString wholeFilePrefix = "level/";
const QString searchedSetting = "migration/levelsSearched";
const QString begunSetting = "migration/begunNoted";

void moveSavedGames()
{
    for (const Game game : gameNames.values())
        if (QFile saved(pathOf(Folder::Data) + "/unfinished-" + gameNames[game] + ".partida"); saved.exists())
            saved.rename(QString("%1/%2-%3.partida")
                             .arg(createdPathOf(Folder::SavedGames), gameNames[game],
                                  QUuid::createUuid().toString(QUuid::Id128)));
}

void renumberBots()
{
    constexpr std::array placeOfNumber{0, 1, 3, 4, 2};
    for (const QString key : {"tower/mario", "tower/luigi"}) {
        if (const QVariant number = QSettings().value(key); number.isValid()) {
            SettingsWriter::instance().store(key + "Driver", placeOfNumber[std::clamp(number.toInt(), 0, 4)]);
            SettingsWriter::instance().store(key, {});
        }
    }
}

bool hasNamelessFlag(const Record& record)
{
    return record.feats.contains(Feat::SideGoal) && record.sideGoals.empty();
}

bool needsMending(const Progress& progress)
{
    return progress.countOf(wholeFilePrefix) > 0 || std::ranges::any_of(progress.records(), hasNamelessFlag);
}

/// Adds to `mended` what the records should say of a level.
void mend(const Level& level, const QString& recordKey, const Records& records, Records& mended)
{
    Record record = records.value(recordKey);
    if (const QString goal = sideGoalOf(level); hasNamelessFlag(record) && !goal.isEmpty()) {
        record.sideGoals = {goal};
        mended.insert(recordKey, mended.value(recordKey, record));
    }
    if (const QString before = wholeFilePrefix + files::digestOf(level);
        records.contains(before) && !records.contains(recordKey))
        mended[recordKey] = records[before];
}

void mend(const Work& work, const Records& records, Records& mended)
{
    if (const auto* level = std::get_if<Level>(&work))
        return mend(*level, ownRecordKeyOf(*level), records, mended);
    for (const PackEntry& entry : std::get<Pack>(work).entries)
        mend(entry.level(), ownRecordKeyOf(entry.level()), records, mended);
}

Records searchLevels(const QStringList& recentFiles, const Records& records, const IsCancelled& isCancelled)
{
    Records mended;
    for (const Game game : gameNames.values())
        for (const CampaignLevel& level : campaignOf(game))
            mend(level.entry().level(), level.recordKey(), records, mended);

    QStringList paths;
    for (const Folder folder : {Folder::Packs, Folder::Levels})
        for (QDirIterator each(pathOf(folder), files::levelPatterns, QDir::Files,
                               QDirIterator::Subdirectories);
             each.hasNext();)
            paths << each.next();
    for (const QString& path : paths + recentFiles)
        if (const Result<QString> text = isCancelled() ? Result<QString>() : files::loadText(path))
            if (const Result<Work> work = files::parseWork(*text))
                mend(*work, records, mended);
    return mended;
}

QStringList levelsBegunIn(const QFileInfoList& savedGames, const IsCancelled& isCancelled)
{
    QStringList recordKeys;
    for (const QFileInfo& file : savedGames)
        if (const Result<SavedGame> saved =
                isCancelled() ? Result<SavedGame>() : SavedGames::readNow(file.filePath());
            saved && !saved->isTimeTrial() && findCampaignLevel(saved->recordKey()))
            recordKeys << saved->recordKey();
    return recordKeys;
}

} // namespace

void Migration::run(const QStringList& recentFiles)
{
    moveSavedGames();
    renumberBots();
    if (needsMending(m_progress) && !QSettings().contains(searchedSetting))
        m_search.start(std::bind_front(searchLevels, recentFiles, m_progress.records()),
                       [this](const Records& mended) {
                           m_progress.submitAll(mended);
                           SettingsWriter::instance().store(searchedSetting, true);
                       });
    if (const QFileInfoList saved =
            QDir(pathOf(Folder::SavedGames)).entryInfoList({"*." + files::replaySuffix}, QDir::Files);
        !saved.isEmpty() && !QSettings().contains(begunSetting))
        m_savedSearch.start(std::bind_front(levelsBegunIn, saved), [this](const QStringList& recordKeys) {
            for (const QString& key : recordKeys)
                m_progress.markBegun(key);
            SettingsWriter::instance().store(begunSetting, true);
        });
}

void Migration::stop()
{
    m_search.cancel();
    m_savedSearch.cancel();
}

void Migration::meet(const Work& work)
{
    Records mended;
    if (needsMending(m_progress))
        mend(work, m_progress.records(), mended);
    if (!mended.isEmpty())
        m_progress.submitAll(mended);
}

} // namespace puertas
