#include "model/tower/towerdifficulty.h"

#include "model/rules/tower/bots/simulation.h"

namespace puertas::tower {

Difficulty difficultyOf(const Tower& tower, const IsCancelled& isCancelled)
{
    constexpr int races = 100;
    constexpr BotLevel player = BotLevel::Casual;
    const BotLevel rival = botFor(tower.rules.rival.value_or(usualRival)).value_or(player);
    int falseDoors = 0;
    int lost = 0;
    for (Seed seed = 0; seed < races && !isCancelled(); ++seed) {
        SetupPlan setup = dealAsDesigned<TowerPlan>(tower, seed);
        lost += raceBots(setup, {skillOf(player), skillOf(rival, tower.rules.character)}, seed).outcome ==
                victoryOf(Luigi);
        setup.isSolo = true;
        const RaceState end = raceBots(setup, {player, player}, seed);
        falseDoors += int(std::ranges::count_if(tower.allDoors(), [&](DoorRef ref) {
            return end.tried[Mario][ref.floor][ref.door] && !tower.leadsDown(ref) && !tower.door(ref).gold;
        }));
    }
    const int percentLost = 100 * lost / races;
    const int usualFalseDoors = (falseDoors + races / 2) / races;
    return {{{strainOf(550, falseDoors, 2 * races),
              [usualFalseDoors] {
                  //: Why a tower is hard. %n is the average of wrong doors opened in one race.
                  return Tr::tr("Se suelen abrir %n puerta(s) falsa(s).", nullptr, usualFalseDoors);
              }},
             // An even race is no harder than its tower.
             {20 * std::max(0, percentLost - 55), [percentLost] {
                  //: Why a tower is hard. %1 is a percentage of simulated races.
                  return Tr::tr("El rival le gana el %1% de las veces a un jugador medio.").arg(percentLost);
              }}}};
}

} // namespace puertas::tower
