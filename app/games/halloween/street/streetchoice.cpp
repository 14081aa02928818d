#include "app/games/halloween/street/streetchoice.h"

#include "app/storage/savedlevel.h"
#include "model/core/overloaded.h"
#include "model/core/tr.h"
#include "model/halloween/solver/streetgenerator.h"
#include <QJsonArray>
#include <QLocale>

namespace puertas::halloween {

std::optional<Street> StreetChoice::street(const IsCancelled& isCancelled) const
{
    return std::visit(
        Overloaded{[](const CampaignLevel& level) { return std::optional(std::get<Street>(level.load())); },
                   [](const Street& own) { return std::optional(own); },
                   [&](Endless endless) { return generateStreet(endless.difficulty, seed, isCancelled); },
                   [&](const Daily& daily) {
                       return generateStreet(daily.difficulty(), daily.seed(), isCancelled);
                   }},
        source);
}

LevelInfo StreetChoice::info() const
{
    const auto named = [](const QString& name) { return LevelInfo{name, {}, {}}; };
    return std::visit(
        Overloaded{[](const CampaignLevel& level) {
                       return LevelInfo{level.name(), {}, {}, level.briefing(), level.tip()};
                   },
                   [](const Street& own) {
                       LevelInfo info = own.info;
                       info.name = info.name.isEmpty() ? Tr::tr("Calle sin nombre") : info.name;
                       return info;
                   },
                   [&](Endless endless) {
                       //: A difficulty from 1 to 3, and a seed.
                       return named(Tr::tr("Calle %1-%2").arg(endless.difficulty).arg(seed));
                   },
                   [&](const Daily& daily) {
                       return named(
                           Tr::tr("Calle del %1").arg(QLocale().toString(daily.day, QLocale::ShortFormat)));
                   }},
        source);
}

QString StreetChoice::recordKey() const
{
    return std::visit(Overloaded{[](const CampaignLevel& level) -> QString { return level.recordKey(); },
                                 [](const Street& own) { return ownRecordKeyOf(own); },
                                 [this](Endless endless) -> QString {
                                     return endless.recordPrefix() + QString::number(seed);
                                 },
                                 [](const Daily& daily) { return daily.recordKey(); }},
                      source);
}

QJsonObject StreetChoice::toJson(int hints) const
{
    QJsonArray ghostInputs;
    for (const Input& input : ghost)
        ghostInputs.append(toText(input));
    QJsonObject json{
        {"challenge", recordKey()}, {"seed", qint64(seed)}, {"ghost", ghostInputs}, {"hints", hints}};
    if (const auto* level = std::get_if<CampaignLevel>(&source))
        addCampaignLevel(json, *level);
    return json;
}

StreetChoice StreetChoice::fromJson(const QJsonObject& json, const Street& played)
{
    const QString recordKey = json["challenge"].toString();
    const auto seed = Seed(json["seed"].toInteger());
    std::vector<StreetChoice> candidates{
        {Daily{dailyStreets, QDate::fromString(recordKey.section('/', 1), Qt::ISODate)}}};
    for (int difficulty = 1; difficulty <= hardestStreet; ++difficulty)
        candidates.push_back({Endless{difficulty}, seed});
    if (const auto level = findCampaignLevel(recordKey, json["pack"].toString());
        level && level->game() == Game::Halloween)
        candidates.push_back({*level});
    if (const auto found = std::ranges::find(candidates, recordKey, &StreetChoice::recordKey);
        found != candidates.end())
        return *found;

    StreetChoice own{played};
    const QJsonArray ghostInputs = json["ghost"].toArray();
    for (const auto text : ghostInputs)
        if (const std::optional<Input> input = inputFromText(text.toString()))
            own.ghost.push_back(*input);
    return own;
}

} // namespace puertas::halloween
