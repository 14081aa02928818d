#include "model/snake/analysis/pitfalls.h"

#include "model/rules/snake/solver/search.h"
#include "model/rules/snake/turn.h"
#include "model/snake/analysis/players.h"

namespace puertas::snake {
namespace {

constexpr int sidestepEffort = 1500;

/// An even number, and fewer where each is long and crowded.
int triesFor(const Board& board, int par)
{
    constexpr int affordable = 20'000;
    return 2 * std::clamp(affordable / (par * (1 + int(board.laps.size()))), 1, 8);
}

/// Where each move leads that leaves a win and does not end the mission. Of more than `most`, an even sample.
std::vector<State> sidestepsOf(const Board& board, const Moves& win, int most)
{
    const int interval = int(win.size()) / most + 1;
    std::vector<State> all;
    State state = board.start;
    for (const Move planned : win) {
        for (const Move move : allMoves)
            if (State next = state; state.turn % interval == 0 && move != planned &&
                                    !playTurnQuietly(board, next, move) &&
                                    next.situation.status == Status::Playing)
                all.push_back(std::move(next));
        playTurnQuietly(board, state, planned);
    }
    std::vector<State> sample(std::min<std::size_t>(most, all.size()));
    for (std::size_t i = 0; i < sample.size(); ++i)
        sample[i] = all[i * all.size() / sample.size()];
    return sample;
}

int turnsAwayIn(const Board& board, const Moves& win)
{
    const Compass compass(board);
    State state = board.start;
    int turns = 0;
    for (const Move move : win) {
        const Compass::Reading before = compass.read(state.situation);
        playTurnQuietly(board, state, move);
        turns += !(compass.read(state.situation) < before);
    }
    return turns;
}

int percentLostOn(const Board& board, int par, const IsCancelled& isCancelled)
{
    constexpr int patience = 3; // How many times par a player is given.
    const Compass compass(board);
    const int tries = triesFor(board, par);
    int lost = 0;
    for (int attempt = 0; attempt < tries; ++attempt)
        lost += !Player{attempt % 2 == 1}.wins(board, compass, patience * par, Random(attempt), isCancelled);
    return 100 * lost / tries;
}

} // namespace

Pitfalls findPitfalls(const Board& board, const Moves& win, const IsCancelled& isCancelled)
{
    constexpr int mostTried = 24;
    Pitfalls pitfalls{percentLostOn(board, int(win.size()), isCancelled), turnsAwayIn(board, win)};
    Estimate estimate(board, board.start.situation);
    const std::vector<State> sidesteps = sidestepsOf(board, win, mostTried);
    const auto isFatal = [&](const State& state) {
        return search(board, state, estimate, {.effort = sidestepEffort, .perTurnLeft = 3}, isCancelled)
                   .verdict == Verdict::Unwinnable;
    };
    if (!sidesteps.empty())
        pitfalls.percentFatal = int(100 * std::ranges::count_if(sidesteps, isFatal) / std::ssize(sidesteps));
    return pitfalls;
}

int slackOf(const Board& board, const Moves& win, const IsCancelled& isCancelled)
{
    constexpr int mostTried = 120;
    Estimate estimate(board, board.start.situation);
    return int(std::ranges::count_if(sidestepsOf(board, win, mostTried), [&](const State& state) {
        return search(board, state, estimate,
                      {.effort = sidestepEffort, .turnsToBeat = int(win.size()) - state.turn + 1},
                      isCancelled)
            .isWinnable();
    }));
}

} // namespace puertas::snake
