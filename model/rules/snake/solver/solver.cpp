#include "model/rules/snake/solver/solver.h"

#include "model/rules/snake/solver/relaxation.h"
#include "model/rules/snake/solver/search.h"
#include "model/rules/snake/solver/strides.h"

namespace puertas::snake {
namespace {

constexpr int glanceEffort = 15'000;
constexpr int quickEffort = 60'000;
constexpr int fullEffort = 250'000;
constexpr int longEffort = 2'500'000;
/// Filling so many of a table's entries takes about as long as expanding a state.
constexpr int entriesPerEffort = 100;
/// Well over the truth. It decides where a quick search gives up, and so which deal a seed gives.
constexpr int firstBytesPerState = 160;
constexpr int dealingBytes = 200 << 20; ///< Likewise.

/// Searches that go for any win, not the shortest. The quick one chooses deals, so it must never change.
const Strategy quickHunt{.effort = quickEffort,
                         .perTurnLeft = 3,
                         .perArmor = 40,
                         .perPush = 8,
                         .leastBytesPerState = firstBytesPerState};
const Strategy longHunt{
    .effort = longEffort, .perTurnLeft = 3, .perArmor = 40, .perPush = 8, .reopens = false};

/// Tries one search after another until the mission is settled. In full: A* for a shortest win; two easier
/// missions, either of which if lost proves this one lost; a hunt that ignores where the guards are; a hunt
/// that misses nothing; and, after a hunt, A* again for a shorter win or the proof that there is none.
class Solver {
public:
    Solver(const Board& board, const State& from, const Cells& avoided, const IsCancelled& isCancelled,
           Budget budget)
        : m_board(board), m_from(from), m_avoided(avoided), m_isCancelled(isCancelled), m_budget(budget),
          m_estimate(board, from.situation, budget == Budget::Quick ? Keenness::Blunt : Keenness::Sharp,
                     avoided)
    {
        if (m_estimate.obstacle())
            m_best = {Verdict::Unwinnable, {}, false, m_estimate.obstacle()};
    }

    Solution solve()
    {
        switch (m_budget) {
        case Budget::Glance: seekShortest(glanceEffort); break;
        case Budget::Quick: tryQuickly(); break;
        case Budget::Brief:
            seekShortest(quickEffort);
            tryUnlessSettled(quickHunt);
            break;
        case Budget::AnyWin:
        case Budget::Full: tryThoroughly(); break;
        }
        return m_best;
    }

private:
    void tryQuickly()
    {
        tryUnlessSettled({.effort = quickEffort, .leastBytesPerState = firstBytesPerState});
        tryUnlessSettled(quickHunt);
    }

    /// Before each table of crates it searches for as long as making that table would take. So no table
    /// more than doubles the time.
    void seekShortest(int effort)
    {
        constexpr int leastEffort = 100;
        for (std::optional<std::int64_t> entries; isOpen() && (entries = m_estimate.entriesOfNextTable()) &&
                                                  *entries / entriesPerEffort <= effort;) {
            if (const int cost = int(*entries / entriesPerEffort); cost >= leastEffort)
                tryUnlessSettled({.effort = cost});
            if (isOpen())
                m_estimate.makeNextTable(m_isCancelled);
        }
        tryUnlessSettled({.effort = effort});
    }

    void tryThoroughly()
    {
        seekShortest(fullEffort);
        if (isOpen() && (isLostEvenRelaxed() || cannotArm()))
            m_best.verdict = Verdict::Unwinnable;

        if (!m_board.laps.empty()) {
            Strategy careless = longHunt;
            careless.identity = StateTable::Identity::IgnoringGuards;
            tryUnlessSettled(careless);
        }
        tryUnlessSettled(longHunt);
        if (m_budget == Budget::Full && m_best.isWinnable() && !m_best.optimal)
            shorten();
    }

    Solution searchBy(Strategy strategy)
    {
        strategy.avoided = m_avoided;
        strategy.goesByStrides = m_budget != Budget::Quick && paysToStride(m_board, m_from.situation);
        if (m_budget == Budget::Quick)
            strategy.mostBytes = dealingBytes;
        return search(m_board, m_from, m_estimate, strategy, m_isCancelled);
    }

    bool isOpen()
    {
        m_hasStopped = m_hasStopped || m_best.verdict != Verdict::Unknown || m_isCancelled();
        return !m_hasStopped;
    }

    void tryUnlessSettled(const Strategy& strategy)
    {
        if (isOpen())
            m_best = searchBy(strategy);
    }

    bool isLostEvenRelaxed() const
    {
        const Relaxation easier(m_board, m_from);
        return Solver(easier.board, easier.state, m_avoided, m_isCancelled, Budget::Quick).solve().verdict ==
               Verdict::Unwinnable;
    }

    bool cannotArm()
    {
        Strategy arming = longHunt;
        arming.onlyArms = true;
        return searchBy(arming).verdict == Verdict::Unwinnable;
    }

    void shorten()
    {
        const Solution shorter = searchBy({.effort = longEffort, .turnsToBeat = m_best.par()});
        if (shorter.isWinnable())
            m_best = shorter;
        m_best.optimal = shorter.verdict != Verdict::Unknown;
    }

    const Board& m_board;
    const State& m_from;
    const Cells& m_avoided;
    const IsCancelled& m_isCancelled;
    Budget m_budget;
    Estimate m_estimate;
    Solution m_best;
    bool m_hasStopped = false;
};

} // namespace

Solution solve(const Board& board, const State& from, const IsCancelled& isCancelled, Budget budget)
{
    if (from.situation.status == Status::Won)
        return {Verdict::Winnable, {}, true, {}};
    return Solver(board, from, {}, isCancelled, budget).solve();
}

Solution solve(const MapPlan& dealt, const IsCancelled& isCancelled, Budget budget)
{
    const Board board(dealt);
    return solve(board, board.start, isCancelled, budget);
}

Solution solveAvoiding(const Board& board, const Cells& avoided, const IsCancelled& isCancelled,
                       Budget budget)
{
    if (std::ranges::find_first_of(board.keys, avoided) != board.keys.end())
        return {Verdict::Unwinnable, {}, false, {}};
    return Solver(board, board.start, avoided, isCancelled, budget).solve();
}

std::optional<Hint> hintAt(const History& history, int turn, const IsCancelled& isCancelled)
{
    const auto hintFrom = [&](int back) -> std::optional<Hint> {
        const Solution solution =
            solve(history.board(), history.stateAt(turn - back), isCancelled, Budget::AnyWin);
        return solution.moves.empty() ? std::nullopt : std::optional(Hint{back, solution.moves.front()});
    };

    // Every turn before a winnable one is winnable too. So go back in doubling strides, then bisect.
    int lost = -1;
    std::optional<Hint> hint;
    for (int back = 0; !(hint = hintFrom(back)); back = std::min(turn, 2 * back + 1)) {
        if (back == turn || isCancelled())
            return std::nullopt;
        lost = back;
    }
    while (hint->turnsBack - lost > 1 && !isCancelled()) {
        const int middle = (lost + hint->turnsBack) / 2;
        if (const auto nearer = hintFrom(middle))
            hint = nearer;
        else
            lost = middle;
    }
    return hint;
}

} // namespace puertas::snake
