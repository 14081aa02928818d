#include "model/snake/analysis/players.h"

#include "model/rules/snake/turn.h"

#include <map>

namespace puertas::snake {
namespace {

bool canSurvive(const Board& board, const State& state, int turns)
{
    if (state.situation.status != Status::Playing || turns == 0)
        return state.situation.status != Status::Captured;
    State next;
    return std::ranges::any_of(allMoves, [&](Move move) {
        next = state;
        return !playTurnQuietly(board, next, move) && canSurvive(board, next, turns - 1);
    });
}

} // namespace

bool Player::wins(const Board& board, const Compass& compass, int mostTurns, Random random,
                  const IsCancelled& isCancelled) const
{
    struct Choice {
        Compass::Reading reading;
        quint64 lot;
        State state;
    };
    std::map<std::pair<int, Cell>, int> visits; // By the errands that were left.
    std::vector<Choice> choices;
    for (State state = board.start; state.turn < mostTurns && !isCancelled();) {
        choices.clear();
        for (const Move move : allMoves) {
            State next = state;
            if (playTurnQuietly(board, next, move))
                continue;
            if (next.situation.status == Status::Won)
                return true;
            Compass::Reading reading = compass.read(next.situation);
            if (isRestless)
                reading.steps += visits[{reading.errands, next.situation.snake}];
            choices.push_back({reading, random.next(), std::move(next)});
        }
        std::sort(choices.begin(), choices.end(), [](const Choice& a, const Choice& b) {
            return std::tie(a.reading, a.lot) < std::tie(b.reading, b.lot);
        });
        const auto best = std::ranges::find_if(
            choices, [&](const Choice& choice) { return canSurvive(board, choice.state, lookahead - 1); });
        if (best == choices.end())
            return false;
        state = std::move(best->state);
        if (isRestless)
            ++visits[{best->reading.errands, state.situation.snake}];
    }
    return false;
}

} // namespace puertas::snake
