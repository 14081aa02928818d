#include "model/files/reportjson.h"

#include "model/core/tr.h"
#include "model/files/sharecode.h"
#include "model/rules/core/limits.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace puertas::files {
namespace {

constexpr int reportVersion = 1;
constexpr int mostCounted = 10'000'000;
constexpr int mostAtASpot = 10'000;
constexpr int longestRun = 8 * limits::replayInputs;

/// Only the most frequent spots, so that a code stays short.
QJsonArray writeHeat(const Heat& heat)
{
    std::vector<std::pair<Cell, int>> spots(heat.begin(), heat.end());
    std::ranges::stable_sort(spots, std::greater(), [](const auto& spot) { return spot.second; });
    QJsonArray list;
    for (const auto& [spot, times] : spots)
        if (list.size() < Report::mostSpots)
            list.append(QJsonArray{spot.x, spot.y, std::min(times, mostAtASpot)});
    return list;
}

Heat readHeat(const JsonNode& node)
{
    Heat heat;
    for (const JsonNode& spot : node.list(Report::mostSpots)) {
        const std::vector<JsonNode> figures = spot.tuple(3);
        heat[{int(figures[0].integer(0, limits::mapSide)), int(figures[1].integer(0, limits::mapSide))}] =
            int(std::min<qint64>(figures[2].integer(1, mostCounted), mostAtASpot));
    }
    return heat;
}

packs::Digest readDigest(const JsonNode& node)
{
    return packs::Digest(node.integer(0, std::numeric_limits<packs::Digest>::max()));
}

} // namespace

QJsonArray writeEffort(const Effort& effort)
{
    const QJsonValue best =
        effort.best ? QJsonArray{qint64(effort.best->seed), QString::fromStdString(effort.best->letters)}
                    : QJsonValue();
    return {effort.tries, effort.seconds,           effort.undos,
            effort.hints, writeHeat(effort.caught), writeHeat(effort.gaveUp),
            best};
}

Effort readEffort(const JsonNode& node)
{
    const std::vector<JsonNode> parts = node.tuple(7);
    const auto count = [&parts](int index) { return int(parts[index].integer(0, mostCounted)); };
    Effort effort{count(0), count(1), count(2), count(3), readHeat(parts[4]), readHeat(parts[5])};
    if (parts[6]) {
        const std::vector<JsonNode> run = parts[6].tuple(2);
        effort.best = {Seed(run[0].integer(0, std::numeric_limits<Seed>::max())),
                       run[1].optionalText(longestRun).toStdString()};
    }
    return effort;
}

QByteArray serialize(const Report& report)
{
    QJsonArray levels;
    for (int index = 0; const auto& level : report.pack.levels) {
        const auto effort = report.efforts.find(index++);
        levels.append(effort == report.efforts.end()
                          ? QJsonValue(level.recordKey)
                          : QJsonArray{level.recordKey, level.name, writeEffort(effort->second)});
    }
    const QJsonObject root{{"format", reportFormat},
                           {"version", reportVersion},
                           {"player", report.player},
                           {"name", report.playerName},
                           {"sent", report.sent.toSecsSinceEpoch()},
                           {"pack", QJsonArray{report.pack.name, report.pack.author, report.pack.edition}},
                           {"levels", levels}};
    return QJsonDocument(root).toJson(QJsonDocument::Compact);
}

Report readReport(const JsonNode& root)
{
    constexpr qint64 endOfTime = 253'402'300'799;          // The year 9999.
    static const QRegularExpression controls(R"(\p{Cc})"); // A terminal would obey them.
    root.requireFormat(reportFormat, reportVersion);
    const std::vector<JsonNode> pack = root["pack"].tuple(3);
    Report report{
        readDigest(root["player"]),
        root["name"].optionalText(Report::longestName).replace(controls, " ").simplified(),
        QDateTime::fromSecsSinceEpoch(root["sent"].integer(0, endOfTime)),
        {readDigest(pack[0]), readDigest(pack[1]), int(pack[2].integer(1, limits::packEdition)), {}},
        {}};
    for (const JsonNode& level : root["levels"].list(limits::packLevels)) {
        if (level.value().isArray()) {
            const std::vector<JsonNode> parts = level.tuple(3);
            report.efforts[int(report.pack.levels.size())] = readEffort(parts[2]);
            report.pack.levels.push_back({readDigest(parts[1]), readDigest(parts[0])});
        } else {
            report.pack.levels.push_back({0, readDigest(level)});
        }
    }
    return report;
}

QString shareCodeOf(const Report& report)
{
    return encodeShareCode({serialize(report)});
}

Result<std::vector<Report>> findReports(QString text)
{
    const Result<FoundCodes> found = findShareCodes(text.replace("\r\n", "\n").replace('\r', '\n'));
    if (!found)
        return found.failure();
    std::vector<Report> reports;
    QStringList remarks;
    for (const FoundCodes::Code& code : found->codes) {
        const auto read = [&] {
            const JsonNode root = JsonNode::parse(QString::fromUtf8(code.payload->json));
            return root["format"].value() == reportFormat ? std::optional(readReport(root)) : std::nullopt;
        };
        const Result<std::optional<Report>> report = code.payload ? catching(read) : code.payload.failure();
        if (!report)
            remarks << passedOver(code.line, report.failure());
        else if (*report)
            reports.push_back(**report);
    }
    return {reports, remarks.join(' ')};
}

} // namespace puertas::files
