#include "model/snake/puzzles/puzzle.h"

#include "model/rules/snake/solver/estimate.h"
#include "model/snake/analysis/demands.h"
#include "model/snake/analysis/parts.h"
#include "model/snake/puzzles/puzzlegraph.h"
#include "model/snake/puzzles/recipes.h"

namespace puertas::snake {
namespace {

/// The walk of someone who ignores the enemies, and takes crates and gates for walls.
int mereWalkOn(Map map)
{
    for (const PlacedProp& placed : map.props.all())
        if (placed.prop == Prop::Crate || placed.prop == Prop::Gate)
            map.pieces.set(placed.cell, Piece::Wall);
    map.props.ducts = std::exchange(map.props, {}).ducts;
    const Board board(map);
    return Estimate(board, board.start.situation, Keenness::Blunt).turnsLeft(board.start.situation);
}

/// The turns of a win after its last push or, if it has none, after the last in which an idea happens.
int coastingIn(const PuzzleGraph::Win& win)
{
    auto last = std::ranges::find_if(win.rbegin(), win.rend(), &PuzzleGraph::Turn::isPush);
    if (last == win.rend())
        last = std::ranges::find_if(win.rbegin(), win.rend(), &PuzzleGraph::Turn::ideas);
    return int(last - win.rbegin());
}

/// How often a win pushes another way than it last did.
int bendsIn(const PuzzleGraph::Win& win)
{
    Moves pushes;
    for (const PuzzleGraph::Turn& turn : win)
        if (turn.isPush && (pushes.empty() || pushes.back() != turn.move))
            pushes.push_back(turn.move);
    return int(pushes.size()) - 1;
}

/// The steps of a win that go straight back, with nothing pushed on either.
int pacingIn(const PuzzleGraph::Win& win)
{
    int steps = 0;
    for (std::size_t turn = 2; turn < win.size(); ++turn)
        steps += win[turn].cell == win[turn - 2].cell && !win[turn].isPush && !win[turn - 1].isPush;
    return steps;
}

Recipe recipeFor(int difficulty, Seed seed)
{
    const std::vector<Recipe> recipes = recipesOf(difficulty);
    return recipes[seed % recipes.size()];
}

bool matters(const Part& part, const Map& map, int par)
{
    const PuzzleGraph lacking(Board(without(map, part)), {}, PuzzleGraph::Extent::ToTheFirstWin);
    return lacking.isComplete() && std::ssize(lacking.shortestWin()) != par;
}

/// How far a draft is from being a puzzle.
struct Shortfall {
    static constexpr int hopeless = 1000;
    static constexpr int perWayRound = 100; ///< More than all else together, as a rule.

    int amount = hopeless;
    std::vector<Cell> wayRound = {}; ///< The cells of a win that does without something, if there is one.

    /// How many changes in a row may fail to better it. A draft that has its ideas is worth more.
    int patience() const { return amount < perWayRound ? 200 : 50; }
};

class PuzzleSearch {
public:
    PuzzleSearch(int difficulty, Seed seed)
        : m_band(puzzleBands[difficulty - 1]), m_fewestBends(difficulty == hardestPuzzle ? 2 : 1),
          m_random(mix(seed) + difficulty), m_recipe(recipeFor(difficulty, seed))
    {
    }

    /// From one first draft.
    std::optional<Map> climb()
    {
        constexpr int statesForFirstRecipe = 350'000;
        constexpr int statesPerTry = 40; // For its time besides the search.
        const bool isFirstRecipe = m_states < statesForFirstRecipe;
        if (!isFirstRecipe) {
            m_recipe = m_random.pick(readiestRecipes());
            m_fewestBends = 1;
        }
        const int width = m_random.between(7, 8);
        Draft best(m_random, width, m_random.between(5, 6), m_recipe.fittings);
        Shortfall least;
        for (int fruitless = 0;
             fruitless < least.patience() && (!isFirstRecipe || m_states < statesForFirstRecipe);
             ++fruitless) {
            m_states += statesPerTry;
            Draft next = best;
            if (!least.wayRound.empty() && m_random.chance(40))
                next.buildWall(m_random.pick(least.wayRound));
            else
                next.vary(m_random);
            std::optional<Map> map = next.map();
            Shortfall shortfall = map ? shortfallOf(*map, least.amount) : Shortfall();
            if (shortfall.amount == 0)
                return map;
            if (shortfall.amount < least.amount)
                fruitless = 0;
            if (shortfall.amount <= least.amount && map) {
                best = std::move(next);
                least = std::move(shortfall);
            }
        }
        return std::nullopt;
    }

private:
    /// What players tire of in a win. A seed that is slow to give a puzzle stops minding, to be dealt in
    /// time.
    int dullnessOf(const Map& map, const PuzzleGraph::Win& win) const
    {
        constexpr int statesForTaste = 600'000;
        constexpr int mostCoasting = 8;
        constexpr int mostPacing = 3;
        constexpr int perMissingBend = 15;
        if (m_states > statesForTaste)
            return 0;
        const bool needsBends =
            !map.props.crates.empty() && map.props.dogs.empty(); // With a dog, no push is obvious.
        return std::max(0, coastingIn(win) - std::max(mostCoasting, int(win.size()) / 3)) +
               2 * std::max(0, pacingIn(win) - mostPacing) +
               (needsBends ? perMissingBend * std::max(0, m_fewestBends - bendsIn(win)) : 0);
    }

    /// It stops counting once that is more than `toBeat`.
    Shortfall shortfallOf(const Map& map, int toBeat)
    {
        constexpr int perWayRound = Shortfall::perWayRound;
        constexpr int perIdlePart = 15;
        constexpr int shortestPar = 14;
        constexpr int longestPar = 44;
        const Board board(map);
        if (Estimate(board, board.start.situation, Keenness::Blunt).turnsLeft(board.start.situation) >= never)
            return {};
        const PuzzleGraph graph(board, m_recipe.ideas);
        m_states += graph.states();
        const PuzzleGraph::Win win = graph.shortestWin();
        if (win.empty())
            return {};
        const int par = int(win.size());

        Shortfall shortfall{0};
        const auto require = [&](const auto& isUse) {
            const PuzzleGraph::Win other = graph.shortestWin(isUse);
            if (other.empty())
                return;
            // It is nearer to being a must where the shortest win has it.
            shortfall.amount += std::ranges::any_of(win, isUse) ? perWayRound : perWayRound * 3 / 2;
            for (const PuzzleGraph::Turn& turn : other)
                if (map.isEmptyAt(turn.cell) &&
                    std::ranges::count(win, turn.cell, &PuzzleGraph::Turn::cell) == 0)
                    shortfall.wayRound.push_back(turn.cell);
        };
        for (const Idea idea : m_recipe.ideas)
            require([idea](const PuzzleGraph::Turn& turn) { return turn.has(idea); });
        for (const PlacedProp& placed : map.props.all())
            if (placed.prop == Prop::Crate || placed.prop == Prop::Gate)
                require([&placed](const PuzzleGraph::Turn& turn) { return turn.cell == placed.cell; });
        if (shortfall.amount > 0)
            return {shortfall.amount + perWayRound, shortfall.wayRound};

        const int walk = mereWalkOn(map);
        int amount = std::abs(std::clamp(par, shortestPar, longestPar) - par) +
                     (walk < never ? 2 * std::max(0, walk + 3 - par) : 0);
        amount += dullnessOf(map, win);
        if (amount <= toBeat) {
            Moves moves;
            std::ranges::transform(win, std::back_inserter(moves), &PuzzleGraph::Turn::move);
            const Demands demands = demandsOf(board, moves);
            m_states += 4 * demands.trials;
            const int score = demands.difficulty().score();
            amount += std::abs(std::clamp(score, m_band.lowest, m_band.highest) - score);
        }
        for (const Part& part : partsOf(map))
            if (amount <= toBeat && !matters(part, map, par))
                amount += perIdlePart;
        return {amount};
    }

    Band m_band;
    int m_fewestBends;
    Random m_random;
    Recipe m_recipe;
    int m_states = 0; ///< Gone through so far, which stands for the time spent.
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

std::vector<Idea> ideasOf(const Map& puzzle)
{
    std::vector<Idea> ideas(allIdeas.begin(), allIdeas.end());
    const PuzzleGraph graph(Board(puzzle), ideas);
    std::erase_if(ideas, [&](Idea idea) {
        return graph.shortestWin().empty() ||
               !graph.shortestWin([idea](const PuzzleGraph::Turn& turn) { return turn.has(idea); }).empty();
    });
    return ideas;
}

} // namespace puertas::snake
