#include "model/snake/solver/hint.h"

namespace puertas::snake {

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
