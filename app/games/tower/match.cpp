#include "app/games/tower/match.h"

#include "app/session/gamemodule.h"
#include "app/storage/savedlevel.h"
#include "model/core/overloaded.h"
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

Match Match::asDesigned() const
{
    const auto* level = std::get_if<CampaignLevel>(&source);
    const Tower* tower = level ? std::get_if<Tower>(&level->entry().level()) : std::get_if<Tower>(&source);
    const Rules rules = tower ? tower->rules : Rules();
    Match match = *this;
    match.hasStartingItems = rules.startingItems.value_or(hasStartingItems);
    match.bestOf = rules.bestOf.value_or(bestOf);
    if (rules.rival)
        match.bots = {std::nullopt, botFor(*rules.rival)};
    return match;
}

QString Match::briefing() const
{
    if (const auto* level = std::get_if<CampaignLevel>(&source))
        return level->briefing();
    return std::holds_alternative<Tower>(source) ? std::get<Tower>(source).info.briefing : QString();
}

QString Match::tip() const
{
    if (const auto* level = std::get_if<CampaignLevel>(&source))
        return level->tip();
    return std::holds_alternative<Tower>(source) ? std::get<Tower>(source).info.tip : QString();
}

Setup Match::deal() const
{
    if (ghost)
        return ghost->setup;
    Tower tower = std::visit(
        Overloaded{[this](Generated generated) { return generateTower(generated.difficulty, seed); },
                   [](const CampaignLevel& level) { return std::get<Tower>(level.load()); },
                   [](const Tower& own) { return own; }},
        source);
    return dealRace(std::move(tower), seed, hasStartingItems);
}

QString Match::recordKey() const
{
    return std::visit(
        Overloaded{[](Generated generated) { return QString("tower/%1").arg(generated.difficulty); },
                   [](const CampaignLevel& level) -> QString { return level.recordKey(); },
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
    if (const auto* level = std::get_if<CampaignLevel>(&source))
        addCampaignLevel(json, *level);
    if (ghost)
        json["ghost"] = QString::fromUtf8(files::serialize(Replay(*ghost)));
    if (const auto* own = std::get_if<Tower>(&source))
        json["level"] = toSavedLevel(*own);
    return json;
}

Match Match::fromJson(const QJsonObject& json, const Tower& raced)
{
    Match match{fromSavedLevel<Tower>(json["level"]).value_or(raced), Seed(json["seed"].toInteger())};
    // Release 1 named a built-in tower under another key.
    const QString recordKey = json["challenge"].toString(builtInRecordKeyOf(json["campaign"].toString()));
    if (const auto level = findCampaignLevel(recordKey, json["pack"].toString());
        level && level->game() == Game::Tower)
        match.source = *level;
    else if (json["generated"].toBool())
        match.source = Generated{raced.difficulty};
    if (const Result<files::Content> run = files::parse(json["ghost"].toString());
        run && std::holds_alternative<Replay>(*run))
        if (const auto* race = std::get_if<Recording>(&std::get<Replay>(*run)))
            match.ghost = std::make_shared<Recording>(*race);
    match.bestOf = std::clamp(json["bestOf"].toInt(), 1, 5);
    match.hasStartingItems = json["startingItems"].toBool(true);
    for (const Player player : bothPlayers) {
        match.bots[player] = botLevelNames.find(json["bots"][player].toString());
        match.wins[player] = std::clamp(json["wins"][player].toInt(), 0, match.winsNeeded() - 1);
    }
    return match;
}

} // namespace puertas::tower
