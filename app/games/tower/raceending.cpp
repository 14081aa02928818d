#include "app/games/tower/raceending.h"

#include "app/games/tower/racesession.h"
#include "app/session/gamemodule.h"
#include "model/core/tr.h"
#include "resources/drawing/towerpainting.h"
#include "resources/language/racewording.h"
#include <QLocale>

namespace puertas::tower {
namespace {

void mentionGhost(Ending& ending, const Match& match)
{
    if (match.ghost)
        ending.lines.emplace_back(
            [ghost = match.ghost->ticks] { return Tr::tr("El fantasma tardó %1.").arg(clockText(ghost)); });
}

std::vector<Ending::Offer> offersAfter(const Match& match)
{
    if (!match.champion())
        return {{[] { return Tr::tr("Próxima carrera"); }, std::make_shared<RaceRequest>(match)}};

    std::vector<Ending::Offer> offers{{[] { return Tr::tr("Revancha"); },
                                       std::make_shared<RaceRequest>(match.rematch()), Control::Rematch}};
    if (const auto* level = std::get_if<CampaignLevel>(&match.source)) {
        const bool lostToBot = match.bots[*match.champion()].has_value();
        if (!lostToBot || level->following())
            offers.insert(lostToBot ? offers.end() : offers.begin(), offerAfter(*level));
    }
    return offers;
}

} // namespace

Ending endingOf(const Race& race, const Match& match, const RaceLog& log)
{
    const Outcome outcome = *race.state().outcome;
    const int ticks = race.state().tick;
    const Match after = match.after(outcome);
    const Player winner = outcome == victoryOf(Luigi) ? Luigi : Mario;

    Ending ending;
    if (outcome == Outcome::Draw) {
        ending.pictures = {portraitOf(Mario), portraitOf(Luigi)};
        ending.title = [] { return Tr::tr("¡Empate!"); };
        ending.lines = {
            [ticks] { return Tr::tr("Entraron juntos en la puerta dorada, en %1.").arg(clockText(ticks)); }};
    } else {
        ending.pictures = {portraitOf(winner), after.champion() ? "trophy.png" : "flag.png"};
        ending.title = [winner, isSeries = match.bestOf > 1 && after.champion()] {
            return (isSeries ? Tr::tr("¡%1 es campeón!") : Tr::tr("¡Ganó %1!")).arg(displayName(winner));
        };
        ending.lines = {[ticks] { return Tr::tr("Llegó a la puerta dorada en %1.").arg(clockText(ticks)); }};
        // A record marks a campaign's tower as won, so there it takes the whole series.
        const bool counts = !std::holds_alternative<CampaignLevel>(match.source) || after.champion();
        if (!match.bots[winner] && counts) {
            ending.recordKey = match.recordKey();
            ending.result.time = ticks;
        }
    }
    ending.lines.emplace_back([mario = log.doorsWastedBy(Mario), luigi = log.doorsWastedBy(Luigi)] {
        return Tr::tr("Puertas en vano: Mario %1, Luigi %2.").arg(mario).arg(luigi);
    });
    mentionGhost(ending, match);
    if (match.bestOf > 1)
        ending.lines.emplace_back([after] {
            return Tr::tr("Mario %1, Luigi %2, al mejor de %3.")
                .arg(after.wins[Mario])
                .arg(after.wins[Luigi])
                .arg(after.bestOf);
        });
    ending.offers = offersAfter(after);
    if (!after.champion())
        ending.sequel = SavedGame{Recording{after.deal(), 0, {}}, after.toJson()};

    const RacerState& atGold = race.state().racers[winner];
    ending.side = Qt::AlignAbsolute |
                  (2 * atGold.x < race.tower().floors[atGold.floor].width ? Qt::AlignRight : Qt::AlignLeft);
    return ending;
}

Ending trialEnding(const Race& race, const Match& trial, const RaceLog& log, const Medals& medals)
{
    const int ticks = race.state().tick;
    const int earned = medals.earnedIn(ticks);
    Ending ending;
    ending.pictures = {portraitOf(Mario), earned > 0 ? medalSprite(earned) : "flag.png"};
    ending.title = [ticks] { return clockText(ticks); };
    ending.lines = {
        [wasted = log.doorsWastedBy(Mario)] { return Tr::tr("Puertas en vano: %1.").arg(wasted); }};
    if (earned < mostStars)
        ending.lines.emplace_back(
            [next = medals.ticks[earned]] { return Tr::tr("Próxima medalla: %1.").arg(clockText(next)); });
    mentionGhost(ending, trial);

    Match again = trial;
    if (!trial.ghost || ticks < trial.ghost->ticks)
        again.ghost = std::make_shared<Recording>(race.recording());
    ending.offers = {
        {[] { return Tr::tr("Intentar de nuevo"); }, std::make_shared<RaceRequest>(again), Control::Rematch}};
    ending.recordKey = trial.recordKey();
    ending.result = {0, ticks, earned};
    if (const auto* daily = std::get_if<Daily>(&trial.source)) {
        ending.daily = *daily;
        ending.boast = [=, day = daily->day] {
            //: To paste to a friend: a date, the medals as stars, and a time.
            return Tr::tr("Puertas · Torre del %1 · %2 · %3")
                .arg(QLocale().toString(day, QLocale::ShortFormat), starsText(earned), clockText(ticks));
        };
    }
    return ending;
}

QString medalSprite(int medal)
{
    return QString("medal-%1.png").arg(std::array{"bronze", "silver", "gold"}[medal - 1]);
}

} // namespace puertas::tower
