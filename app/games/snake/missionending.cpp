#include "app/games/snake/missionending.h"

#include "app/games/snake/missionsession.h"
#include "app/games/snake/narration.h"
#include "app/widgets/picture.h"
#include "model/core/tr.h"
#include "model/snake/analysis/shortcuts.h"
#include "model/snake/stars.h"

namespace puertas::snake {
namespace {

/// An ending with the offers that a win and a capture share.
Ending endingWithRetries(const MissionChoice& choice)
{
    Ending ending;
    ending.offers = {{[] { return Tr::tr("Intentar de nuevo"); }, std::make_shared<MissionRequest>(choice)}};
    if (choice.isRandom())
        ending.offers.push_back(
            {[] { return Tr::tr("Repartir de nuevo"); },
             std::make_shared<MissionRequest>(MissionChoice{choice.source, freshSeed()})});
    return ending;
}

} // namespace

Ending captureEnding(const Mission& mission, const MissionChoice& choice, const Bindings& keys)
{
    Ending ending = endingWithRetries(choice);
    ending.pictures = {"alert.png"};
    ending.undo = Control::Undo;
    ending.title = [] { return Tr::tr("¡Te atraparon!"); };
    ending.lines = {whoSawSnake(mission), [&keys] {
                        return Tr::tr("Con %1 deshacés el último paso.").arg(keys.labelOf(Control::Undo));
                    }};
    return ending;
}

Ending victoryEnding(const Mission& mission, const MissionChoice& choice, const std::optional<Solution>& best,
                     Help help)
{
    const int turns = mission.state().turn;
    // A player who beats the solver, or wins where it found nothing, has set the par.
    const int par = best && best->isWinnable() ? std::min(best->par(), turns) : turns;
    const int stars = best ? starsFor(turns, par, help.hints > 0) : 1;

    Ending ending = endingWithRetries(choice);
    ending.result = {0, turns, stars};
    if (best && turns == par && help.hints == 0)
        ending.result.feats.insert(Feat::Par);
    const std::optional<SideGoal> goal = mission.map().sideGoal;
    if (goal && meets(mission.board(), mission.recording().moves, *goal))
        ending.result.feats.insert(Feat::SideGoal);
    ending.pictures = picturesOf(ending.result);
    ending.title = [] { return Tr::tr("¡Misión cumplida!"); };
    ending.lines = {[=] { return Tr::tr("Tardaste %n turno(s). El par es %1.", nullptr, turns).arg(par); }};
    if (!best)
        ending.lines = {[] { return Tr::tr("Calculando el par…"); }};
    else if (stars < mostStars)
        ending.lines.emplace_back(
            [par] { return Tr::tr("Tres estrellas: hasta %1, sin pistas.").arg(turnsForThreeStars(par)); });
    else
        ending.lines.emplace_back([isAtPar = turns == par] {
            return isAtPar ? Tr::tr("¡Medalla por igualar el par!")
                           : Tr::tr("Igualalo y te llevás una medalla.");
        });
    if (goal)
        ending.lines.emplace_back([goal, isMet = ending.result.feats.contains(Feat::SideGoal)] {
            return (isMet ? Tr::tr("Extra logrado: %1.") : Tr::tr("Te falta el extra: %1."))
                .arg(displayName(*goal));
        });
    if (const auto* daily = std::get_if<Daily>(&choice.source)) {
        ending.daily = *daily;
        ending.boast = [=, title = choice.title()] {
            //: To paste to a friend: the puzzle's name, its stars, the turns taken and par, and the hints
            //: used.
            return Tr::tr("Puertas · %1 · %2 · %3/%4 turnos · pistas: %5")
                .arg(title, starsText(stars))
                .arg(turns)
                .arg(par)
                .arg(help.hints);
        };
    }
    if (!choice.ghost.empty())
        ending.lines.emplace_back([turns, ghost = int(choice.ghost.size())] {
            return turns < ghost ? Tr::tr("Le ganaste al fantasma, que tardó %1.").arg(ghost)
                                 : Tr::tr("El fantasma tardó %1.").arg(ghost);
        });
    if (help.hints > 0 || help.undos > 0)
        ending.lines.emplace_back(
            [help] { return Tr::tr("Pistas: %1. Pasos deshechos: %2.").arg(help.hints).arg(help.undos); });

    if (const auto* level = std::get_if<CampaignLevel>(&choice.source)) {
        ending.offers.resize(1);
        ending.offers.insert(ending.offers.begin(), offerAfter(*level));
    } else if (const auto next = choice.following()) {
        ending.offers.resize(1);
        ending.offers.insert(ending.offers.begin(),
                             {[isPuzzle = std::holds_alternative<Puzzle>(choice.source)] {
                                  return isPuzzle ? Tr::tr("Otro acertijo") : Tr::tr("Próxima misión");
                              },
                              std::make_shared<MissionRequest>(*next)});
    } else {
        std::ranges::reverse(ending.offers);
    }
    ending.recordKey = choice.recordKey();
    return ending;
}

} // namespace puertas::snake
