#include "app/games/tower/match.h"

#include "model/files/content.h"
#include "model/tower/generator.h"

#include <QJsonArray>

namespace puertas::tower {

Match Match::of(const Challenge& challenge)
{
    const QJsonObject& terms = challenge.terms;
    const auto* drawn = std::get_if<Tower>(challenge.drawnLevel());
    Match match{.series = {std::clamp(terms["bestOf"].toInt(), 1, 5)},
                .hasStartingItems = terms["startingItems"].toBool(true),
                .hasSameItems = terms["sameItems"].toBool(),
                .hasClues = terms["clues"].toBool(true),
                .isTrial = terms["trial"].toBool(),
                .isRivalFixed = drawn && drawn->rules.rival};
    for (const Player player : bothPlayers) {
        match.bots[player] = botLevelNames.find(terms["bots"][player].toString());
        match.series.wins[player] =
            std::clamp(terms["wins"][player].toInt(), 0, match.series.winsNeeded() - 1);
    }
    return match;
}

Match Match::trial(const Rules& rules)
{
    return {.hasStartingItems = false, .hasClues = rules.hasCluesByDefault(), .isTrial = true};
}

QJsonObject Match::toTerms(QJsonObject terms) const
{
    QJsonArray botNames;
    for (const auto& bot : bots)
        botNames.append(bot ? QJsonValue(botLevelNames[*bot]) : QJsonValue());
    terms["bots"] = botNames;
    terms["bestOf"] = series.bestOf;
    terms["wins"] = QJsonArray{series.wins[Mario], series.wins[Luigi]};
    terms["startingItems"] = hasStartingItems;
    terms["sameItems"] = hasSameItems;
    terms["clues"] = hasClues;
    terms["trial"] = isTrial;
    return terms;
}

Match Match::under(const Rules& rules) const
{
    Match match = *this;
    match.hasStartingItems = rules.startingItems.value_or(hasStartingItems);
    match.hasClues = rules.clues.value_or(hasClues);
    match.series.bestOf = rules.bestOf.value_or(series.bestOf);
    if (rules.rival)
        match.bots = {std::nullopt, botFor(*rules.rival)};
    return match;
}

std::optional<Player> Match::solePerson() const
{
    for (const Player player : bothPlayers)
        if (!bots[player] && (bots[opponentOf(player)] || isTrial))
            return player;
    return std::nullopt;
}

Setup setupOf(const Challenge& challenge)
{
    if (const auto* ghost = challenge.ghostAs<Recording>())
        return ghost->setup;
    const Match match = Match::of(challenge);
    Setup setup = dealRace(std::get<Tower>(*challenge.level()), challenge.seed,
                           match.hasStartingItems && !match.isTrial);
    if (match.hasSameItems)
        setup.items[Luigi] = setup.items[Mario];
    setup.hasClues = match.hasClues;
    setup.isSolo = match.isTrial;
    return setup;
}

QString recordKeyOf(const Challenge& challenge, const Tower& dealt)
{
    return Match::of(challenge).isTrial && !challenge.daily() ? "trial/" + files::playDigestOf(dealt)
                                                              : challenge.recordKey();
}

} // namespace puertas::tower
