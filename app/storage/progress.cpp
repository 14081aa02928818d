#include "app/storage/progress.h"

#include "app/storage/damagedfile.h"
#include "model/files/content.h"
#include "model/files/disk.h"
#include "model/files/folders.h"
#include "model/files/jsonnode.h"
#include "model/files/jsontext.h"

#include <QCryptographicHash>
#include <QFile>

namespace puertas {
namespace {

const QString progressFormat = "puertas-progress";
constexpr int progressVersion = 1;

QString progressPath()
{
    return pathOf(Folder::Data) + "/progress.json";
}

QMap<QString, Record> readRecords(const QString& text)
{
    constexpr int most = std::numeric_limits<int>::max();
    const auto root = files::JsonNode::parse(text);
    root.requireFormat(progressFormat, progressVersion);
    QMap<QString, Record> records;
    for (const files::JsonNode& node : root["records"].list(most))
        records[node["challenge"].text()] = {node["score"].integerOr(0, 0, most),
                                             int(node["time"].integer(0, most)),
                                             node["stars"].integerOr(0, 0, 3)};
    return records;
}

} // namespace

QString Progress::recordKeyOf(const Level& level)
{
    return "level/" + QCryptographicHash::hash(files::serialize(level), QCryptographicHash::Sha1).toHex();
}

void Progress::load()
{
    m_mayWrite = true;
    if (!QFile::exists(progressPath()))
        return;
    const Result<QString> text = files::loadText(progressPath());
    const auto records = files::catching([&] { return readRecords(text ? *text : QString()); });
    if (!records) {
        emit troubled(setAsideDamaged(progressPath()));
        m_mayWrite = !QFile::exists(progressPath());
        return;
    }
    for (auto record = records->begin(); record != records->end(); ++record)
        merge(record.key(), *record);
}

std::optional<Record> Progress::best(const QString& recordKey) const
{
    return m_records.contains(recordKey) ? std::optional(m_records[recordKey]) : std::nullopt;
}

bool Progress::submit(const QString& recordKey, const Record& result)
{
    load(); // Another running copy may have written since.
    const bool beatsEarlier = merge(recordKey, result);
    if (m_mayWrite)
        save();
    return beatsEarlier;
}

bool Progress::merge(const QString& recordKey, const Record& result)
{
    const Record earlier = m_records.value(recordKey, result);
    const bool isBetter = std::pair(result.score, -result.time) > std::pair(earlier.score, -earlier.time);
    Record& kept = m_records[recordKey] = isBetter ? result : earlier;
    kept.stars = std::max(result.stars, earlier.stars);
    return isBetter;
}

void Progress::save()
{
    QByteArrayList lines;
    for (auto record = m_records.cbegin(); record != m_records.cend(); ++record)
        lines << files::ObjectText()
                     .add("challenge", record.key())
                     .add("score", record->score)
                     .add("time", record->time)
                     .add("stars", record->stars)
                     .inOneLine();
    const QByteArray json = files::ObjectText(progressFormat, progressVersion)
                                .addText("records", files::listInLines(lines))
                                .inLines();

    createdPathOf(Folder::Data);
    if (const auto failure = files::saveBytes(progressPath(), json + '\n'))
        emit troubled(failure->message);
}

} // namespace puertas
