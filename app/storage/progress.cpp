#include "app/storage/progress.h"

#include "model/core/stars.h"
#include "model/files/claim.h"
#include "model/files/content.h"
#include "model/files/disk.h"
#include "model/files/folders.h"
#include "model/files/jsonnode.h"
#include "model/files/jsontext.h"

#include <QFile>

namespace puertas {
namespace {

const QString progressFormat = "puertas-progress";
constexpr int progressVersion = 1;

QString progressPath()
{
    return pathOf(Folder::Data) + "/progress.json";
}

const QString release1Prefix = "level/";
/// Set once the user's levels have been searched for the records of release 1.
const QString searchedKey = "levelsSearched";

struct Stored {
    QMap<QString, Record> records;
    QJsonObject otherKeys;
    QMap<QString, QJsonObject> otherKeysOfRecords;
};

Stored readProgress(const files::JsonNode& root)
{
    constexpr int most = std::numeric_limits<int>::max();
    root.requireFormat(progressFormat, progressVersion);
    Stored stored{{}, root.keysOtherThan({"format", "version", "records"}), {}};
    for (const files::JsonNode& node : root["records"].list(most)) {
        const QString key = node["challenge"].text();
        stored.records[key] = {node["score"].integerOr(0, 0, most), int(node["time"].integer(0, most)),
                               node["stars"].integerOr(0, 0, 3)};
        QJsonObject& others = stored.otherKeysOfRecords[key] =
            node.keysOtherThan({"challenge", "score", "time", "stars"});
        for (const Feat feat : featNames.values()) {
            if (others.value(featNames[feat]) == true) {
                stored.records[key].feats.insert(feat);
                others.remove(featNames[feat]);
            }
        }
    }
    return stored;
}

} // namespace

void Progress::load()
{
    const bool wasWritable = std::exchange(m_mayWrite, true);
    if (!QFile::exists(progressPath()))
        return;
    const Result<Stored> stored = files::loadJson(progressPath(), readProgress);
    if (!stored) {
        const QString outcome = files::setAsideIfDamaged(progressPath(), stored.failure());
        m_mayWrite = !QFile::exists(progressPath());
        if (wasWritable)
            emit troubled(outcome);
        return;
    }
    m_otherKeys = stored->otherKeys;
    m_otherKeysOfRecords = stored->otherKeysOfRecords;
    for (auto record = stored->records.begin(); record != stored->records.end(); ++record)
        merge(record.key(), *record);
}

void Progress::inheritFor(const Level& level)
{
    if (!hasRecordsOfRelease1())
        return;
    if (const KeyChange change = keyChangeOf(level);
        m_records.contains(change.first) && !m_records.contains(change.second))
        update([&] { inherit({change}); });
}

void Progress::inheritForFiles(const std::function<QStringList()>& listPaths)
{
    if (!hasRecordsOfRelease1() || m_otherKeys[searchedKey].toBool())
        return;
    const auto search = [listPaths](const IsCancelled& isCancelled) {
        std::vector<KeyChange> changes;
        for (const QString& path : listPaths())
            if (const Result<Level> level = isCancelled() ? Result<Level>() : files::loadLevel(path))
                changes.push_back(keyChangeOf(*level));
        return changes;
    };
    m_search.start(search, [this](const std::vector<KeyChange>& changes) {
        update([&] {
            inherit(changes);
            m_otherKeys[searchedKey] = true;
        });
        emit inherited();
    });
}

Progress::KeyChange Progress::keyChangeOf(const Level& level)
{
    return {release1Prefix + files::digestOf(level), ownRecordKeyOf(level)};
}

bool Progress::hasRecordsOfRelease1() const
{
    return countOf(release1Prefix) > 0;
}

void Progress::inherit(const std::vector<KeyChange>& changes)
{
    for (const auto& [before, now] : changes)
        if (const std::optional<Record> record = best(before))
            merge(now, *record);
}

std::optional<Record> Progress::best(const QString& recordKey) const
{
    return m_records.contains(recordKey) ? std::optional(m_records[recordKey]) : std::nullopt;
}

Totals Progress::totalsOf(const CampaignPtr& campaign) const
{
    Totals totals;
    for (const CampaignLevel& level : levelsOf(campaign)) {
        if (!campaign->isPlayableAt(level.index))
            continue;
        const Game game = level.game();
        ++totals.levels;
        totals.mostStars += game == Game::Tower ? 0 : mostStars;
        if (const std::optional<Record> record = best(level.recordKey())) {
            ++totals.won;
            totals.stars += record->stars;
            totals.candy += record->score;
            totals.turns += game == Game::Snake ? record->time : 0;
            totals.ticks += game == Game::Tower ? record->time : 0;
        } else if (!totals.next) {
            totals.next = level;
        }
    }
    return totals;
}

CampaignLevel Progress::nextLevelOf(Game game) const
{
    const CampaignPtr campaign = Campaign::builtIn(game);
    return totalsOf(campaign).next.value_or(CampaignLevel{campaign});
}

int Progress::countOf(const QString& prefix) const
{
    int count = 0;
    for (auto record = m_records.lowerBound(prefix);
         record != m_records.end() && record.key().startsWith(prefix); ++record)
        ++count;
    return count;
}

int Progress::streakUpTo(Daily daily) const
{
    const auto wasWonOnTheDay = [&] {
        return m_records.value(daily.recordKey()).feats.contains(Feat::OnTheDay);
    };
    if (!wasWonOnTheDay())
        daily.day = daily.day.addDays(-1);
    int days = 0;
    for (; wasWonOnTheDay(); daily.day = daily.day.addDays(-1))
        ++days;
    return days;
}

bool Progress::submit(const QString& recordKey, const Record& result)
{
    bool beatsEarlier = false;
    update([&] { beatsEarlier = merge(recordKey, result); });
    return beatsEarlier;
}

void Progress::update(const std::function<void()>& change)
{
    constexpr int patience = 2000;
    files::Claim claim(progressPath());
    claim.take(patience); // Without it the write is still worth trying, and reports its own failure.
    load();
    change();
    if (m_mayWrite)
        save();
}

bool Progress::merge(const QString& recordKey, const Record& result)
{
    const Record earlier = m_records.value(recordKey, result);
    const bool isBetter = std::pair(result.score, -result.time) > std::pair(earlier.score, -earlier.time);
    Record& kept = m_records[recordKey] = isBetter ? result : earlier;
    kept.stars = std::max(result.stars, earlier.stars);
    for (const Record* each : {&result, &earlier})
        kept.feats.insert(each->feats.begin(), each->feats.end());
    return isBetter;
}

void Progress::save()
{
    QByteArrayList lines;
    for (auto record = m_records.cbegin(); record != m_records.cend(); ++record) {
        QJsonObject others = m_otherKeysOfRecords.value(record.key());
        for (const Feat feat : record->feats)
            others[featNames[feat]] = true;
        lines << files::ObjectText()
                     .add("challenge", record.key())
                     .add("score", record->score)
                     .add("time", record->time)
                     .add("stars", record->stars)
                     .addAll(others)
                     .inOneLine();
    }
    const QByteArray json = files::ObjectText(progressFormat, progressVersion)
                                .addText("records", files::listInLines(lines))
                                .addAll(m_otherKeys)
                                .inLines();

    if (const auto failure = files::saveReadable(progressPath(), json + '\n'))
        emit troubled(failure->message);
}

} // namespace puertas
