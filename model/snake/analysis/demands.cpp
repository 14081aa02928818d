#include "model/snake/analysis/demands.h"

#include "model/snake/analysis/planner.h"

#include <cmath>

namespace puertas::snake {
namespace {

int switchesIn(const Board& board, const Moves& win)
{
    State state = board.start;
    std::optional<int> last;
    int switches = 0;
    for (const Move move : win) {
        if (const auto crate = state.situation.crates.indexOf(move.targetFrom(state.situation.snake)))
            switches += std::exchange(last, crate).value_or(*crate) != *crate;
        playTurnQuietly(board, state, move);
    }
    return switches;
}

/// The geometric mean of four planners, who differ in how they draw lots.
int usualTrials(Planner& planner, const IsCancelled& isCancelled)
{
    double product = 1;
    std::optional<int> trials = 0;
    for (Seed seed = 0; seed < 4; ++seed) {
        if (trials) // Where one gives up, the others would take as long to do the same.
            trials = planner.trialsToWin(Random(seed), isCancelled);
        product *= 1 + std::max(0, trials.value_or(planner.mostTrials()) - planner.plainWalk());
    }
    return int(std::sqrt(std::sqrt(product))) - 1;
}

} // namespace

std::array<int, Demands::weights.size()> Demands::strains(std::array<int, weights.size()> by) const
{
    const int unit = 2 + plainPushes;
    return {strainOf(by[0], switches), strainOf(by[1], trials, unit), strainOf(by[2], detour, unit)};
}

Difficulty Demands::difficulty() const
{
    const auto [ofSwitches, ofTrials, ofDetour] = strains();
    return {
        //: Why a map is hard. %n is how often Snake must leave one crate to push another.
        {{ofSwitches, [n = switches] { return Tr::tr("Hay que cambiar de cajón %n vez(ces).", nullptr, n); }},
         {ofTrials,
          [n = trials] {
              //: Why a map is hard. %n counts the game states that a simulated player tries in vain.
              return Tr::tr("Hay que tantear: se prueban %n posición(es) en vano antes de ganar.", nullptr,
                            n);
          }},
         //: Why a map is hard. %n is the turns that a win takes beyond the direct way.
         {ofDetour, [n = detour] { return Tr::tr("Se van %n turno(s) en rodeos y esperas.", nullptr, n); }}}};
}

Demands demandsOf(const Board& board, const Moves& win, const IsCancelled& isCancelled)
{
    Planner planner(board);
    const int switches = switchesIn(board, win);
    return {.plainPushes = planner.plainPushes(),
            .trials = usualTrials(planner, isCancelled),
            .detour = std::max(0, int(win.size()) - planner.plainWalk() - planner.plainPushes()),
            .switches = switches == 0 ? 0 : planner.fewestSwitches(isCancelled).value_or(switches)};
}

} // namespace puertas::snake
