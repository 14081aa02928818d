#pragma once

#include "model/rules/snake/solver/solver.h"
#include "model/rules/snake/turn.h"

#include <deque>
#include <unordered_set>

namespace puertas::snake {

inline std::string keyOf(const State& state, bool turnMatters)
{
    const Situation& s = state.situation;
    std::string key = std::to_string(turnMatters ? state.turn : 0);
    const auto add = [&](qint64 number) { key += ' ' + std::to_string(number); };
    for (const Cell cell : {s.snake, s.metalGear.value_or(Cell{-1, 0}), s.charge.value_or(Cell{-1, 0})})
        add(cell.x * 1000 + cell.y);
    for (const quint32 number :
         {s.keysLeft.bits(), s.c4Left.bits(), s.cracksLeft.bits(), quint32(s.c4), quint32(s.armor)})
        add(number);
    for (const GuardState& guard : state.guards)
        add((guard.lastCorner * 1000 + guard.cell.x) * 1000 + guard.cell.y);
    for (int crate = 0; crate < s.crates.size(); ++crate)
        add(s.crates[crate].x * 1000 + s.crates[crate].y);
    for (int dog = 0; dog < s.dogs.size(); ++dog)
        add(s.dogs[dog].x * 1000 + s.dogs[dog].y);
    add(s.cameraTurns);
    return key;
}

/// The verdict and par by plain breadth-first search, which knows only how to play a turn.
inline std::pair<Verdict, int> plainSearch(const Board& board, const State& from, const Cells& avoided = {})
{
    std::deque<State> queue{from};
    std::unordered_set<std::string> seen;
    for (; !queue.empty(); queue.pop_front()) {
        if (seen.size() > 2500)
            return {Verdict::Unknown, 0};
        for (const Move move : allMoves) {
            State next = queue.front();
            if (playTurnQuietly(board, next, move) || next.situation.status == Status::Captured ||
                avoided.contains(next.situation.snake))
                continue;
            if (next.situation.status == Status::Won)
                return {Verdict::Winnable, next.turn - from.turn};
            if (seen.insert(keyOf(next, board.hasWanderers())).second)
                queue.push_back(next);
        }
    }
    return {Verdict::Unwinnable, 0};
}

} // namespace puertas::snake
