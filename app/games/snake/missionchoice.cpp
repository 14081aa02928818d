#include "app/games/snake/missionchoice.h"

#include "app/session/gamemodule.h"
#include "app/storage/savedlevel.h"
#include "model/core/limits.h"
#include "model/core/overloaded.h"
#include "model/core/tr.h"
#include "model/snake/classics.h"
#include "model/snake/puzzles/puzzle.h"
#include "model/snake/solver/fairdeal.h"

#include <QLocale>

namespace puertas::snake {

MissionChoice MissionChoice::daily(QDate day)
{
    return {day, Daily{{}, day}.seed()};
}

QString recordPrefixOf(Puzzle puzzle)
{
    return QString("puzzle/%1/").arg(puzzle.difficulty);
}

Map MissionChoice::map(const IsCancelled& isCancelled) const
{
    return std::visit(
        Overloaded{[](const CampaignLevel& level) { return std::get<Map>(level.load()); },
                   [](Classic classic) { return classicMap(classic); },
                   [this](QDate) { return dailyMap(seed); },
                   [](QSize size) { return openField(size.width(), size.height()); },
                   [](const Map& own) { return own; },
                   [&](Puzzle puzzle) {
                       return generatePuzzle(puzzle.difficulty, seed, isCancelled).value_or(Map());
                   },
                   [&](const Daily& daily) {
                       return generatePuzzle(daily.difficulty(), daily.seed(), isCancelled).value_or(Map());
                   }},
        source);
}

QString MissionChoice::title() const
{
    return std::visit(
        Overloaded{
            [](const CampaignLevel& level) { return level.name(); },
            [](Classic classic) { return displayName(classic); },
            [](QDate day) {
                return Tr::tr("Misión del %1").arg(QLocale().toString(day, QLocale::ShortFormat));
            },
            [this](Puzzle puzzle) {
                //: A difficulty from 1 to 3, and a seed.
                return Tr::tr("Acertijo %1-%2").arg(puzzle.difficulty).arg(seed);
            },
            [](const Daily& daily) {
                return Tr::tr("Acertijo del %1").arg(QLocale().toString(daily.day, QLocale::ShortFormat));
            },
            [](QSize size) { return Tr::tr("Campo de %1×%2").arg(size.width()).arg(size.height()); },
            [](const Map& own) {
                return own.info.name.isEmpty() ? Tr::tr("Misión sin nombre") : own.info.name;
            }},
        source);
}

QString MissionChoice::briefing() const
{
    if (const auto* level = std::get_if<CampaignLevel>(&source))
        return level->briefing();
    return std::holds_alternative<Map>(source) ? std::get<Map>(source).info.briefing : QString();
}

QString MissionChoice::tip() const
{
    if (const auto* level = std::get_if<CampaignLevel>(&source))
        return level->tip();
    return std::holds_alternative<Map>(source) ? std::get<Map>(source).info.tip : QString();
}

QString MissionChoice::recordKey() const
{
    return std::visit(
        Overloaded{
            [](const CampaignLevel& level) -> QString { return level.recordKey(); },
            [](Classic classic) -> QString { return "classic/" + classicNames[classic]; },
            [](QDate day) -> QString { return "daily/" + day.toString(Qt::ISODate); },
            [](QSize size) { return QString("field/%1x%2").arg(size.width()).arg(size.height()); },
            [](const Map& own) { return ownRecordKeyOf(own); },
            [this](Puzzle puzzle) -> QString { return recordPrefixOf(puzzle) + QString::number(seed); },
            [](const Daily& daily) { return daily.recordKey(); }},
        source);
}

bool MissionChoice::isRandom() const
{
    const auto* level = std::get_if<CampaignLevel>(&source);
    if (const Map* own = level ? std::get_if<Map>(&level->entry().level()) : std::get_if<Map>(&source))
        return !own->seed && dependsOnSeed(*own);
    return std::holds_alternative<Classic>(source) || std::holds_alternative<QSize>(source);
}

std::optional<MissionChoice> MissionChoice::following() const
{

    if (const auto* classic = std::get_if<Classic>(&source);
        classic && *classic != classicNames.values().back())
        return MissionChoice{Classic(int(*classic) + 1), freshSeed()};
    return std::holds_alternative<Puzzle>(source) ? std::optional(MissionChoice{source, freshSeed()})
                                                  : std::nullopt;
}

QJsonObject MissionChoice::toJson() const
{
    QJsonObject json{{"seed", qint64(seed)}};
    if (const Map* own = std::get_if<Map>(&source))
        json["level"] = toSavedLevel(*own);
    else
        json["challenge"] = recordKey();
    if (const auto* level = std::get_if<CampaignLevel>(&source))
        addCampaignLevel(json, *level);
    if (!ghost.empty())
        json["ghost"] = toText(ghost);
    return json;
}

MissionChoice MissionChoice::fromJson(const QJsonObject& json, const Map& played)
{
    const QString recordKey = json["challenge"].toString();
    const QString name = recordKey.section('/', 1);
    const Seed seed = Seed(json["seed"].toInteger(played.seed.value_or(0)));

    std::vector<MapSource> candidates{QDate::fromString(name, Qt::ISODate),
                                      QSize(played.pieces.width(), played.pieces.height())};
    candidates.emplace_back(Daily{dailyPuzzles, QDate::fromString(name, Qt::ISODate)});
    for (int difficulty = 1; difficulty <= hardestPuzzle; ++difficulty)
        candidates.emplace_back(Puzzle{difficulty});
    for (const Classic classic : classicNames.values())
        candidates.emplace_back(classic);
    if (const auto level = findCampaignLevel(recordKey, json["pack"].toString());
        level && level->game() == Game::Snake)
        candidates.emplace_back(*level);
    for (const MapSource& candidate : candidates)
        if (MissionChoice choice{candidate, seed}; choice.recordKey() == recordKey)
            return choice;
    const Result<Moves> ghost = movesFromText(json["ghost"].toString());
    return {fromSavedLevel<Map>(json["level"]).value_or(played), seed, ghost ? *ghost : Moves()};
}

} // namespace puertas::snake
