#include "app/games/tower/match.h"

#include "app/session/gamemodule.h"
#include "app/storage/savedlevel.h"
#include "model/core/overloaded.h"
#include "model/core/tr.h"
#include "model/tower/generator.h"

#include <QJsonArray>

namespace puertas::tower {

std::optional<Player> Match::champion() const
{
    for (const Player player : bothPlayers)
        if (wins[player] >= winsNeeded())
            return player;
    return std::nullopt;
}

std::optional<Player> Match::solePerson() const
{
    for (const Player player : bothPlayers)
        if (!bots[player] && bots[opponentOf(player)])
            return player;
    return std::nullopt;
}

Match Match::after(Outcome outcome) const
{
    Match next = *this;
    for (const Player player : bothPlayers)
        next.wins[player] += outcome == victoryOf(player);
    ++next.seed;
    return next;
}

Match Match::rematch() const
{
    Match next = *this;
    next.wins = {};
    next.seed = freshSeed();
    return next;
}

Setup Match::deal() const
{
    Tower tower = std::visit(
        Overloaded{[this](Generated generated) { return generateTower(generated.difficulty, seed); },
                   [](const CampaignLevel* level) { return std::get<Tower>(level->load()); },
                   [](const Tower& own) { return own; }},
        source);
    return dealRace(std::move(tower), seed, hasStartingItems);
}

QString Match::recordKey() const
{
    return std::visit(
        Overloaded{[](Generated generated) { return QString("tower/%1").arg(generated.difficulty); },
                   [](const CampaignLevel* level) { return level->recordKey(); },
                   [](const Tower& own) { return Progress::recordKeyOf(own); }},
        source);
}

QJsonObject Match::toJson() const
{
    QJsonArray botNames;
    for (const auto& bot : bots)
        botNames.append(bot ? QJsonValue(botLevelNames[*bot]) : QJsonValue());
    QJsonObject json{{"seed", qint64(seed)},
                     {"bots", botNames},
                     {"bestOf", bestOf},
                     {"startingItems", hasStartingItems},
                     {"wins", QJsonArray{wins[Mario], wins[Luigi]}},
                     {"generated", std::holds_alternative<Generated>(source)}};
    if (const auto* level = std::get_if<const CampaignLevel*>(&source))
        json["campaign"] = (*level)->id;
    if (const auto* own = std::get_if<Tower>(&source))
        json["level"] = toSavedLevel(*own);
    return json;
}

Match Match::fromJson(const QJsonObject& json, const Tower& raced)
{
    Match match{fromSavedLevel<Tower>(json["level"]).value_or(raced), Seed(json["seed"].toInteger())};
    if (const CampaignLevel* level = findCampaignLevel(json["campaign"].toString());
        level && level->game == Game::Tower)
        match.source = level;
    else if (json["generated"].toBool())
        match.source = Generated{raced.difficulty};
    match.bestOf = std::clamp(json["bestOf"].toInt(), 1, 5);
    match.hasStartingItems = json["startingItems"].toBool(true);
    for (const Player player : bothPlayers) {
        match.bots[player] = botLevelNames.find(json["bots"][player].toString());
        match.wins[player] = std::clamp(json["wins"][player].toInt(), 0, match.winsNeeded() - 1);
    }
    return match;
}

QString displayName(BotLevel level)
{
    switch (level) {
    case BotLevel::Easy: return Tr::tr("Bot distraído");
    case BotLevel::Normal: return Tr::tr("Bot atento");
    case BotLevel::Hard: return Tr::tr("Bot experto");
    }
    return {};
}

} // namespace puertas::tower
