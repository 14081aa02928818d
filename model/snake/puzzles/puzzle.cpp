#include "model/snake/puzzles/puzzle.h"

#include "model/snake/analysis/difficulty.h"
#include "model/snake/analysis/exploration.h"
#include "model/snake/analysis/parts.h"
#include "model/snake/map.h"
#include "model/snake/puzzles/furnishing.h"

namespace puertas::snake {
namespace {

using Recipe = std::vector<Fitting>;

/// What a difficulty asks for. The scores are those of the simulated players and the turns away alone.
struct Band {
    int shortestPar;
    int longestPar;
    int fewestTurnsAway;
    int lowestScore;
    int highestScore;
    int narrowest;
    int rooms;
    std::vector<Recipe> recipes;
};

Band bandOf(int difficulty)
{
    using enum Fitting;
    if (difficulty == 1)
        return {.shortestPar = 14,
                .longestPar = 24,
                .fewestTurnsAway = 2,
                .lowestScore = 15,
                .highestScore = 39,
                .narrowest = 7,
                .rooms = 2,
                .recipes = {{Key, Patrol},
                            {Key, BlinkingCamera, Patrol},
                            {Key, Crate, Sentry},
                            {Key, C4, CrackedWall, Patrol},
                            {Duct, Key, BlinkingCamera},
                            {Locker, Key, Patrol},
                            {Locker, BlinkingCamera, BlinkingCamera},
                            {Duct, Patrol, Key},
                            {Crate, BlinkingCamera, Key},
                            {Circuit, Patrol}}};
    if (difficulty == 2)
        return {.shortestPar = 18,
                .longestPar = 30,
                .fewestTurnsAway = 4,
                .lowestScore = 45,
                .highestScore = 69,
                .narrowest = 7,
                .rooms = 2,
                .recipes = {{Crate, Circuit},
                            {Crate, Camera, Key},
                            {Crate, Patrol, Key},
                            {Dog, Key},
                            {Circuit, Patrol, Key},
                            {Crate, Circuit, BlinkingCamera},
                            {Duct, Crate, Circuit},
                            {Dog, Locker},
                            {Camera, Patrol, Key},
                            {Crate, Circuit, C4, CrackedWall}}};
    return {.shortestPar = 30,
            .longestPar = 48,
            .fewestTurnsAway = 10,
            .lowestScore = 70,
            .highestScore = 80,
            .narrowest = 8,
            .rooms = 3,
            .recipes = {{Crate, Circuit, Key, BlinkingCamera},
                        {Crate, Circuit, Patrol, Key},
                        {Crate, Camera, Patrol, Key},
                        {Dog, Circuit, Key},
                        {Crate, Circuit, Duct, Key},
                        {Crate, Circuit, Camera, Key},
                        {Dog, Locker, Key, BlinkingCamera},
                        {Dog, Duct, Key, Key},
                        {Crate, Circuit, C4, CrackedWall, Key},
                        {Circuit, Patrol, Locker, BlinkingCamera, Key},
                        {Crate, Circuit, Sentry, Key}}};
}

/// Keeps each try quick, and each puzzle small enough to hold in the head.
constexpr int mostPuzzleStates = 3000;

class PuzzleSearch {
public:
    PuzzleSearch(int difficulty, Seed seed)
        : m_band(bandOf(difficulty)), m_random(mix(seed) + difficulty),
          m_recipe(m_random.pick(m_band.recipes))
    {
    }

    /// On one floor plan.
    std::optional<Map> climb()
    {
        constexpr int patience = 80;
        constexpr int plansPerRecipe = 12;
        if (++m_plans % plansPerRecipe == 0)
            m_recipe = m_random.pick(m_band.recipes);
        const int width = m_band.narrowest + m_random.below(3);
        const int height = m_random.between(5, 7);
        const FloorPlan plan = drawFloorPlan(m_random, width, height, m_band.rooms + m_random.below(2));
        std::vector<Placement> best{placeAtRandom(Fitting::Snake, plan, m_random),
                                    placeAtRandom(Fitting::Exit, plan, m_random)};
        for (const Fitting fitting : m_recipe)
            best.push_back(placeAtRandom(fitting, plan, m_random));

        int leastShortfall = hopeless;
        for (int fruitless = 0; fruitless < patience; ++fruitless) {
            std::vector<Placement> next = best;
            Placement& moved = next[m_random.below(std::ssize(next))];
            moved = placeAtRandom(moved.fitting, plan, m_random);
            std::optional<Map> map = furnish(plan, next);
            const int shortfall = map ? shortfallOf(*map, leastShortfall) : hopeless;
            if (shortfall == 0)
                return map;
            if (shortfall < leastShortfall)
                fruitless = 0;
            if (shortfall <= leastShortfall)
                std::tie(best, leastShortfall) = std::pair(next, shortfall);
        }
        return std::nullopt;
    }

private:
    static constexpr int hopeless = 1000;

    /// How far a map is from being approved. It stops counting once that is more than `toBeat`.
    int shortfallOf(const Map& map, int toBeat) const
    {
        constexpr int perIdlePart = 8;
        const Board board(map);
        const std::optional<Moves> win = explore(board, mostPuzzleStates).shortestWin;
        if (!win)
            return hopeless;
        const int par = int(win->size());
        int shortfall = std::abs(std::clamp(par, m_band.shortestPar, m_band.longestPar) - par) +
                        2 * std::max(0, m_band.fewestTurnsAway - turnsAwayIn(board, *win));
        for (const Part& part : partsOf(map))
            if (shortfall <= toBeat && !matters(without(map, part), par))
                shortfall += perIdlePart;
        if (shortfall > 0)
            return shortfall;
        const int score = tryPlayersOn(board, *win).score();
        return score < m_band.lowestScore || score > m_band.highestScore ? 1 : 0;
    }

    static bool matters(const Map& lacking, int par)
    {
        if (hasErrors(check(lacking)))
            return true;
        const Exploration found = explore(Board(lacking), mostPuzzleStates);
        return found.isComplete && (!found.shortestWin || std::ssize(*found.shortestWin) != par);
    }

    Band m_band;
    Random m_random;
    Recipe m_recipe;
    int m_plans = 0;
};

} // namespace

std::optional<Map> generatePuzzle(int difficulty, Seed seed, const IsCancelled& isCancelled)
{
    for (PuzzleSearch search(difficulty, seed); !isCancelled();) {
        if (std::optional<Map> puzzle = search.climb()) {
            puzzle->seed = seed;
            constexpr int firstSceneries = 9; // Any added later are not drawn.
            puzzle->scenery = Scenery(mix(seed) % firstSceneries);
            return puzzle;
        }
    }
    return std::nullopt;
}

} // namespace puertas::snake
