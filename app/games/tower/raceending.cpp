#include "app/games/tower/raceending.h"

#include "model/core/tr.h"
#include "model/tower/rivals.h"
#include "resources/drawing/towerpainting.h"
#include "resources/language/racewording.h"
#include <QLocale>

namespace puertas::tower {
namespace {

void mentionGhost(Ending& ending, const Recording* ghost)
{
    if (ghost)
        ending.lines.emplace_back(
            [ticks = ghost->ticks] { return Tr::tr("El fantasma tardó %1.").arg(clockText(ticks)); });
}

Challenge nextRace(const Challenge& raced, const Match& match, Seed seed)
{
    return {raced.game, raced.source, seed, match.toTerms(raced.terms), raced.ghost};
}

std::vector<Ending::Offer> offersAfterSeries(const Challenge& raced, Match match)
{
    const bool lostToBot = match.bots[*match.series.champion()].has_value();
    match.series.wins = {};
    std::vector<Ending::Offer> offers{
        {[] { return Tr::tr("Revancha"); }, nextRace(raced, match, freshSeed()), Control::Rematch}};
    if (const CampaignLevel* level = raced.campaignLevel(); level && (!lostToBot || level->following()))
        offers.insert(lostToBot ? offers.end() : offers.begin(), *offerAfter(raced));
    return offers;
}

} // namespace

Ending endingOf(const FinishedRace& finished)
{
    const auto& [challenge, race, log, ghost] = finished;
    Match match = Match::of(challenge);
    const Outcome outcome = *race.state().outcome;
    const int ticks = race.state().tick;
    const Series after = match.series = match.series.after(outcome);
    const Player winner = outcome == victoryOf(Luigi) ? Luigi : Mario;

    const std::optional<Character> character = race.tower().rules.character;
    const auto nameOf = [character](Player player) { return displayName(character, player); };

    Ending ending;
    ending.isLoss = outcome == Outcome::Draw || match.bots[winner];
    if (outcome == Outcome::Draw) {
        ending.pictures = {portraitOf(Mario), spriteOf(race.tower(), Luigi)};
        //: The title of a race's ending when both racers finish at the same instant.
        ending.title = [] { return Tr::tr("¡Empate!"); };
        ending.lines = {
            //: %1 is the race's time, such as 0:42.5.
            [ticks] { return Tr::tr("Entraron juntos en la puerta dorada, en %1.").arg(clockText(ticks)); }};
    } else {
        ending.pictures = {spriteOf(race.tower(), winner), after.champion() ? "trophy.png" : "flag.png"};
        ending.title = [nameOf, winner, isSeries = after.bestOf > 1 && after.champion()] {
            //: All: %1 is the racer who won a series, or one race. Some rivals are female.
            return (isSeries ? Tr::tr("¡%1 es campeón!") : Tr::tr("¡Ganó %1!")).arg(nameOf(winner));
        };
        //: Said of the winner, who may be a female rival. %1 is the time, such as 0:42.5.
        ending.lines = {[ticks] { return Tr::tr("Llegó a la puerta dorada en %1.").arg(clockText(ticks)); }};
        if (character && match.bots[Luigi])
            ending.lines.emplace_back([&profile = profileOf(*character), winner] {
                //: %1 is a rival's name, and %2 what that rival says.
                return Tr::tr("%1: «%2»")
                    .arg(profile.name(), winner == Luigi ? profile.afterWinning() : profile.afterLosing());
            });
        // A record marks a campaign's tower as won, so there it takes the whole series.
        const bool counts = !challenge.campaignLevel() || after.champion();
        if (!match.bots[winner] && counts) {
            ending.recordKey = challenge.recordKey();
            ending.result.time = ticks;
        }
    }
    ending.lines.emplace_back([nameOf, mario = log.doorsWastedBy(Mario), luigi = log.doorsWastedBy(Luigi)] {
        //: %1 is how many doors Mario entered in vain; %2 is his rival's name, and %3 that rival's count.
        return Tr::tr("Puertas en vano: Mario %1, %2 %3.").arg(mario).arg(nameOf(Luigi)).arg(luigi);
    });
    mentionGhost(ending, ghost);
    if (after.bestOf > 1)
        ending.lines.emplace_back([nameOf, after] {
            //: %1 is Mario's wins, %2 his rival's name, %3 the rival's wins, and %4 is 3 or 5 races.
            return Tr::tr("Mario %1, %2 %3, al mejor de %4.")
                .arg(after.wins[Mario])
                .arg(nameOf(Luigi))
                .arg(after.wins[Luigi])
                .arg(after.bestOf);
        });
    if (after.champion()) {
        ending.offers = offersAfterSeries(challenge, match);
    } else {
        Challenge next = nextRace(challenge, match, challenge.seed + 1);
        next.help = challenge.help;
        ending.offers = {{[] { return Tr::tr("Próxima carrera"); }, next}};
        ending.sequel = Attempt{next, Recording{setupOf(next), 0, {}}};
    }

    const RacerState& atGold = race.state().racers[winner];
    ending.side = Qt::AlignAbsolute |
                  (2 * atGold.x < race.tower().floors[atGold.floor].width ? Qt::AlignRight : Qt::AlignLeft);
    return ending;
}

Ending trialEnding(const FinishedRace& finished, const Medals& medals)
{
    const auto& [challenge, race, log, ghost] = finished;
    const int ticks = race.state().tick;
    const int earned = challenge.help.isBorrowed ? 0 : medals.earnedIn(ticks);
    Ending ending;
    ending.pictures = {portraitOf(Mario), earned > 0 ? medalSprite(earned) : "flag.png"};
    ending.title = [ticks] { return clockText(ticks); };
    ending.lines = {
        //: %1 is how many doors the player entered in vain during a time trial.
        [wasted = log.doorsWastedBy(Mario)] { return Tr::tr("Puertas en vano: %1.").arg(wasted); }};
    //: %1 is the time that earns the next better medal, such as 0:42.5.
    if (earned < mostStars && !challenge.help.isBorrowed)
        ending.lines.emplace_back(
            [next = medals.ticks[earned]] { return Tr::tr("Próxima medalla: %1.").arg(clockText(next)); });
    mentionGhost(ending, ghost);

    Challenge again = challenge.again();
    again.ghost = std::make_shared<Replay>(ghost && ghost->ticks <= ticks ? *ghost : race.recording());
    ending.offers = {{[] { return Tr::tr("Intentar de nuevo"); }, again, Control::Rematch}};
    ending.recordKey = recordKeyOf(challenge, race.tower());
    ending.result = {0, ticks, earned};
    ending.figures = ending.title;
    return ending;
}

QString medalSprite(int medal)
{
    return QString("medal-%1.png").arg(std::array{"bronze", "silver", "gold"}[medal - 1]);
}

} // namespace puertas::tower
