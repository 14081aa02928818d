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
        if (!bots[player] && (bots[opponentOf(player)] || isTrial))
            return player;
    return std::nullopt;
}

bool Match::isOpenToJoin() const
{
    return !isTrial && solePerson() && !(givenTower() && givenTower()->rules.rival);
}

const Tower* Match::givenTower() const
{
    const auto* level = std::get_if<CampaignLevel>(&source);
    return level ? std::get_if<Tower>(&level->entry().level()) : std::get_if<Tower>(&source);
}

Match Match::asTrial() const
{
    Match trial{source, std::holds_alternative<Generated>(source) ? seed : 0};
    trial.hasStartingItems = false;
    trial.ghost = ghost;
    trial.hasClues = !givenTower() || givenTower()->rules.hasCluesByDefault();
    trial.isTrial = true;
    return trial;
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
    const Rules rules = givenTower() ? givenTower()->rules : Rules();
    Match match = *this;
    match.hasStartingItems = rules.startingItems.value_or(hasStartingItems);
    match.hasClues = rules.clues.value_or(hasClues);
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
                   [](const Daily& daily) { return generateTower(daily.difficulty(), daily.seed()); },
                   [](const Tower& own) { return own; }},
        source);
    Setup setup = dealRace(std::move(tower), seed, hasStartingItems);
    if (hasSameItems)
        setup.items[Luigi] = setup.items[Mario];
    setup.hasClues = hasClues;
    setup.isSolo = isTrial;
    return setup;
}

QString Match::recordKey() const
{
    if (isTrial && !std::holds_alternative<Daily>(source))
        return "trial/" + files::playDigestOf(deal().tower);
    return std::visit(
        Overloaded{[](const Daily& daily) { return daily.recordKey(); },
                   [](Generated generated) { return QString("tower/%1").arg(generated.difficulty); },
                   [](const CampaignLevel& level) -> QString { return level.recordKey(); },
                   [](const Tower& own) { return ownRecordKeyOf(own); }},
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
                     {"sameItems", hasSameItems},
                     {"wins", QJsonArray{wins[Mario], wins[Luigi]}},
                     {"generated", std::holds_alternative<Generated>(source)}};
    if (const auto* level = std::get_if<CampaignLevel>(&source))
        addCampaignLevel(json, *level);
    if (const auto* daily = std::get_if<Daily>(&source))
        json["day"] = daily->day.toString(Qt::ISODate);
    if (ghost)
        json["ghost"] = QString::fromUtf8(files::serialize(Replay(*ghost)));
    if (const auto* own = std::get_if<Tower>(&source))
        json["level"] = toSavedLevel(*own);
    return json;
}

Match Match::fromJson(const QJsonObject& json, const Setup& setup)
{
    const Tower& raced = setup.tower;
    Match match{fromSavedLevel<Tower>(json["level"]).value_or(raced), Seed(json["seed"].toInteger())};
    // Release 1 named a built-in tower under another key.
    const QString recordKey = json["challenge"].toString(builtInRecordKeyOf(json["campaign"].toString()));
    if (const auto level = findCampaignLevel(recordKey, json["pack"].toString());
        level && level->game() == Game::Tower)
        match.source = *level;
    else if (const QDate day = QDate::fromString(json["day"].toString(), Qt::ISODate); day.isValid())
        match.source = Daily{dailyTowers, day};
    else if (json["generated"].toBool())
        match.source = Generated{raced.difficulty};
    if (const Result<files::Content> run = files::parse(json["ghost"].toString());
        run && std::holds_alternative<Replay>(*run))
        if (const auto* race = std::get_if<Recording>(&std::get<Replay>(*run)))
            match.ghost = std::make_shared<Recording>(*race);
    match.bestOf = std::clamp(json["bestOf"].toInt(), 1, 5);
    match.hasStartingItems = json["startingItems"].toBool(!setup.isSolo);
    match.hasSameItems = json["sameItems"].toBool();
    match.hasClues = setup.hasClues;
    match.isTrial = setup.isSolo;
    for (const Player player : bothPlayers) {
        match.bots[player] = botLevelNames.find(json["bots"][player].toString());
        match.wins[player] = std::clamp(json["wins"][player].toInt(), 0, match.winsNeeded() - 1);
    }
    return match;
}

} // namespace puertas::tower
