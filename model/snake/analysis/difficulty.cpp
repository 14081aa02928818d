#include "model/snake/analysis/difficulty.h"

#include "model/core/tr.h"
#include "model/rules/snake/solver/search.h"
#include "model/rules/snake/turn.h"
#include "model/snake/analysis/players.h"

#include <numeric>

namespace puertas::snake {
namespace {

constexpr int sidestepExpansions = 1500;

/// An even number, and fewer where each is long and crowded.
int triesFor(const Board& board, int par)
{
    constexpr int affordable = 20'000;
    return 2 * std::clamp(affordable / (par * (1 + int(board.laps.size()))), 1, 8);
}

/// Where each move leads that leaves a win and does not end the mission. Of more than `most`, an even sample.
std::vector<State> sidestepsOf(const Board& board, const Moves& win, int most)
{
    const int stride = int(win.size()) / most + 1;
    std::vector<State> all;
    State state = board.start;
    for (const Move planned : win) {
        for (const Move move : allMoves)
            if (State next = state; state.turn % stride == 0 && move != planned &&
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

} // namespace

int Difficulty::score() const
{
    const int lost = std::reduce(percentLost.begin(), percentLost.end()) / int(percentLost.size());
    return lost / 2 + std::min(30, 42 * turnsAway / (turnsAway + 8)) + std::min(20, percentFatal / 2);
}

QString headlineFor(const Difficulty& difficulty)
{
    //: How hard a mission is.
    const QStringList words{Tr::tr("muy fácil"), Tr::tr("fácil"), Tr::tr("media"), Tr::tr("difícil"),
                            Tr::tr("muy difícil")};
    const int score = difficulty.score();
    return Tr::tr("Dificultad %1: %2").arg(score).arg(words[std::min(score / 20, 4)]);
}

QStringList reasonsFor(const Difficulty& difficulty)
{
    const int lost = difficulty.percentLost[1];
    QStringList reasons;
    //: %1 is a percentage.
    reasons << (difficulty.needsPlan()
                    ? Tr::tr("Pide un plan: ir derecho a la meta falla el %1% de las veces.").arg(lost)
                : lost > 0 ? Tr::tr("Ir derecho a la meta falla solo el %1% de las veces.").arg(lost)
                           : Tr::tr("Se gana yendo derecho a la meta."));
    if (difficulty.percentLost[0] > lost + 25)
        reasons << Tr::tr("Hay que mirar unos pasos adelante.");
    if (difficulty.turnsAway > 0)
        reasons << Tr::tr("Hay que gastar %n turno(s) sin acercarse.", nullptr, difficulty.turnsAway);
    if (difficulty.percentFatal > 0)
        reasons << Tr::tr("El %1% de los desvíos no tiene arreglo.").arg(difficulty.percentFatal);
    return reasons;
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

Difficulty tryPlayersOn(const Board& board, const Moves& win, const IsCancelled& isCancelled)
{
    Difficulty difficulty;
    const Compass compass(board);
    const int par = int(win.size());
    const int tries = triesFor(board, par);
    for (std::size_t i = 0; i < Difficulty::lookaheads.size(); ++i) {
        int lost = 0;
        for (int attempt = 0; attempt < tries; ++attempt)
            lost += !Player{Difficulty::lookaheads[i], attempt % 2 == 1}.wins(
                board, compass, Difficulty::patience * par, Random(attempt), isCancelled);
        difficulty.percentLost[i] = 100 * lost / tries;
    }
    difficulty.turnsAway = turnsAwayIn(board, win);
    return difficulty;
}

Difficulty measureDifficulty(const Board& board, const Moves& win, const IsCancelled& isCancelled)
{
    constexpr int mostTried = 24;
    Difficulty difficulty = tryPlayersOn(board, win, isCancelled);
    Estimate estimate(board, board.start.situation);
    const std::vector<State> sidesteps = sidestepsOf(board, win, mostTried);
    const auto isFatal = [&](const State& state) {
        return search(board, state, estimate, {.expansions = sidestepExpansions, .perTurnLeft = 3},
                      isCancelled)
                   .verdict == Verdict::Unwinnable;
    };
    if (!sidesteps.empty())
        difficulty.percentFatal =
            int(100 * std::ranges::count_if(sidesteps, isFatal) / std::ssize(sidesteps));
    return difficulty;
}

int slackOf(const Board& board, const Moves& win, const IsCancelled& isCancelled)
{
    constexpr int mostTried = 120;
    Estimate estimate(board, board.start.situation);
    return int(std::ranges::count_if(sidestepsOf(board, win, mostTried), [&](const State& state) {
        return search(board, state, estimate,
                      {.expansions = sidestepExpansions, .turnsToBeat = int(win.size()) - state.turn + 1},
                      isCancelled)
            .isWinnable();
    }));
}

} // namespace puertas::snake
