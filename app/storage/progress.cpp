#include "app/storage/progress.h"

#include "model/files/claim.h"
#include "model/files/content.h"
#include "model/files/folders.h"
#include "model/files/jsontext.h"
#include "model/rules/core/verdict.h"

#include <QFile>
#include <QJsonArray>

namespace puertas {
namespace {

const QString progressFormat = "puertas-progress";
constexpr int progressVersion = 1;

QString progressPath()
{
    return pathOf(Folder::Data) + "/progress.json";
}

} // namespace

bool Progress::Contents::merge(const QString& recordKey, const Record& result)
{
    const Record earlier = records.value(recordKey, result);
    const bool isBetter = std::pair(result.score, -result.time) > std::pair(earlier.score, -earlier.time);
    Record& kept = records[recordKey] = isBetter ? result : earlier;
    kept.stars = std::max(result.stars, earlier.stars);
    for (const Record* each : {&result, &earlier}) {
        kept.feats.insert(each->feats.begin(), each->feats.end());
        kept.sideGoals.insert(each->sideGoals.begin(), each->sideGoals.end());
    }
    return isBetter;
}

void Progress::Contents::merge(const packs::Outline& edition)
{
    constexpr int mostOfOnePack = 8;
    const auto same =
        std::ranges::find_if(editions, std::bind_front(&packs::Outline::isSameEditionAs, &edition));
    if (same != editions.end()) {
        same->wasFinished |= edition.wasFinished;
        for (std::size_t index = 0; index < edition.levels.size(); ++index)
            same->levels[index].wasOpen |= edition.levels[index].wasOpen;
        return;
    }
    editions.push_back(edition);
    std::ranges::stable_sort(editions, {}, &packs::Outline::edition);
    const auto isNamesake = std::bind_front(&packs::Outline::isNamesakeOf, &edition);
    if (std::ranges::count_if(editions, isNamesake) > mostOfOnePack)
        editions.erase(std::ranges::find_if(editions, isNamesake));
}

void Progress::Contents::merge(const Contents& other)
{
    seen.insert(other.seen.begin(), other.seen.end());
    for (const packs::Outline& edition : other.editions)
        merge(edition);
    for (const auto& [key, record] : other.records.asKeyValueRange())
        merge(key, record);
    for (const auto& [key, count] : other.hints.asKeyValueRange())
        hints[key] = std::max(hints.value(key), count);
}

QByteArray Progress::Contents::toJson() const
{
    QByteArrayList lines;
    for (const auto& [key, record] : records.asKeyValueRange()) {
        QJsonObject others = otherKeysOfRecords.value(key);
        for (const Feat feat : record.feats)
            others[featNames[feat]] = true;
        if (!record.sideGoals.empty())
            others["goals"] = QJsonArray::fromStringList({record.sideGoals.begin(), record.sideGoals.end()});
        lines << files::ObjectText()
                     .add("challenge", key)
                     .add("score", record.score)
                     .add("time", record.time)
                     .add("stars", record.stars)
                     .addAll(others)
                     .inOneLine();
    }
    QJsonObject others = otherKeys;
    QJsonObject counts;
    for (const auto& [key, count] : hints.asKeyValueRange())
        counts[key] = count;
    if (!counts.isEmpty())
        others["hints"] = counts;
    if (!seen.empty())
        others["seen"] = QJsonArray::fromStringList({seen.begin(), seen.end()});
    QJsonArray outlines;
    std::ranges::transform(editions, std::back_inserter(outlines), packs::toJson);
    if (!outlines.isEmpty())
        others["editions"] = outlines;
    files::ObjectText root(progressFormat, progressVersion);
    return root.addText("records", files::listInLines(lines)).addAll(others).inLines() + '\n';
}

Progress::Visit Progress::readFile()
{
    const auto read = [](const files::JsonNode& root) {
        constexpr int most = std::numeric_limits<int>::max();
        root.requireFormat(progressFormat, progressVersion);
        Contents found{.otherKeys = root.keysOtherThan({"format", "version", "records"})};
        for (const files::JsonNode& node : root["records"].list(most)) {
            const QString key = node["challenge"].text();
            Record& record =
                found.records[key] = {node["score"].integerOr(0, 0, most), int(node["time"].integer(0, most)),
                                      node["stars"].integerOr(0, 0, mostStars)};
            for (const Feat feat : featNames.values())
                if (node[featNames[feat]].value() == true)
                    record.feats.insert(feat);
            for (const QString& goal : node["goals"].value().toVariant().toStringList())
                record.sideGoals.insert(goal);
            found.otherKeysOfRecords[key] = node.keysOtherThan({"challenge", "score", "time", "stars"});
        }
        const QJsonObject hints = root["hints"].value().toObject();
        for (const QString& key : hints.keys())
            found.hints[key] = hints[key].toInt();
        for (const QString& key : root["seen"].value().toVariant().toStringList())
            found.seen.insert(key);
        for (const files::JsonNode& edition : root["editions"].optionalList(most))
            found.editions.push_back(packs::outlineFromJson(edition.value().toObject()));
        return found;
    };

    if (!QFile::exists(progressPath()))
        return {};
    const Result<Contents> found = files::loadJson(progressPath(), read);
    if (found)
        return {*found};
    return {{}, files::setAsideIfDamaged(progressPath(), found.failure()), QFile::exists(progressPath())};
}

void Progress::load()
{
    takeIn(readFile());
}

void Progress::save()
{
    const auto write = [mine = m_contents] {
        constexpr int patience = 2000;
        files::Claim claim(progressPath());
        claim.take(patience); // Without it the write is still worth trying, and reports its own failure.
        Visit visit = readFile();
        visit.found.merge(mine);
        if (!visit.isInTheWay)
            visit.writeFailure = files::saveReadable(progressPath(), visit.found.toJson());
        return visit;
    };
    m_writer.add(write, std::bind_front(&Progress::takeIn, this));
}

void Progress::takeIn(const Visit& visit)
{
    m_contents.merge(visit.found);
    if (!std::exchange(m_isFileInTheWay, visit.isInTheWay) && !visit.readTrouble.isEmpty())
        emit troubled(visit.readTrouble);
    if (visit.writeFailure) {
        ++m_failures;
        emit troubled(visit.writeFailure->message);
    }
}

bool Progress::finishWriting()
{
    const int earlier = m_failures;
    m_writer.finish();
    return m_failures == earlier;
}

bool Progress::submit(const QString& recordKey, const Record& result)
{
    const bool beatsEarlier = m_contents.merge(recordKey, result);
    save();
    return beatsEarlier;
}

void Progress::submitAll(const Records& results)
{
    m_contents.merge({results});
    save();
    emit enriched();
}

void Progress::markSeen(const QString& key)
{
    if (m_contents.seen.insert(key).second)
        save();
}

void Progress::setEverythingOpen(bool isOpen)
{
    if (std::exchange(m_isEverythingOpen, isOpen) != isOpen)
        emit enriched();
}

void Progress::remember(const CampaignPtr& campaign)
{
    if (campaign->origin() == Campaign::Origin::BuiltIn || campaign->outline().name.isEmpty())
        return;
    const std::vector<packs::Outline> before = m_contents.editions;
    m_contents.merge(earnedJourneyOf(campaign).outline());
    if (m_contents.editions != before)
        save();
}

int Progress::raiseHints(const QString& recordKey, int hints)
{
    if (hints > m_contents.hints.value(recordKey)) {
        m_contents.hints[recordKey] = hints;
        save();
    }
    return m_contents.hints.value(recordKey);
}

std::optional<Record> Progress::best(const QString& recordKey) const
{
    return records().contains(recordKey) ? std::optional(records()[recordKey]) : std::nullopt;
}

std::optional<Record> Progress::best(const QString& recordKey, const QString& sideGoal) const
{
    std::optional<Record> record = best(recordKey);
    if (record && !record->sideGoals.contains(sideGoal))
        record->feats.erase(Feat::SideGoal);
    return record;
}

Journey Progress::earnedJourneyOf(const CampaignPtr& campaign) const
{
    const auto starsAt = [this](const QString& recordKey) {
        const auto record = records().constFind(recordKey);
        return record == records().cend() ? std::nullopt : std::optional(record->stars);
    };
    return {campaign, starsAt, m_contents.editions};
}

Journey Progress::journeyOf(const CampaignPtr& campaign) const
{
    Journey journey = earnedJourneyOf(campaign);
    for (const CampaignLevel& level : levelsOf(campaign))
        if (m_isEverythingOpen || hasSeen(begunKeyOf(level.recordKey())))
            journey.open(level.index);
    return journey;
}

Totals Progress::totalsOf(const CampaignPtr& campaign) const
{
    if (!campaign)
        return {};
    const Journey journey = journeyOf(campaign);
    Totals totals{.next = journey.next()};
    for (const CampaignLevel& level : levelsOf(campaign)) {
        if (!campaign->isPlayableAt(level.index))
            continue;
        const Game game = level.game();
        ++totals.levels;
        totals.mostStars += mostStarsOf(level.entry().level());
        totals.stars += journey.at(level.index).bestStars();
        if (const std::optional<Record> record = best(level.recordKey())) {
            ++totals.won;
            totals.candy += record->score;
            totals.turns += game == Game::Snake ? record->time : 0;
            totals.ticks += game == Game::Tower ? record->time : 0;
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
    for (auto record = records().lowerBound(prefix);
         record != records().end() && record.key().startsWith(prefix); ++record)
        ++count;
    return count;
}

int Progress::streakUpTo(const QString& series, QDate day) const
{
    const auto wasWonOnTime = [&] {
        return records().value(dailyRecordKeyOf(series, day)).feats.contains(Feat::OnTheDay);
    };
    if (!wasWonOnTime())
        day = day.addDays(-1);
    int days = 0;
    for (; wasWonOnTime(); day = day.addDays(-1))
        ++days;
    return days;
}

} // namespace puertas
