#pragma once

#include "model/rules/snake/turn.h"

namespace puertas::snake {

/// Moves that are tried out and not played, with the state that each would lead to.
class Route {
public:
    static constexpr int longest = 500;

    /// It refers to the board.
    Route(const Board& board, State start) : m_board(&board), m_states{std::move(start)} {}

    const Moves& moves() const { return m_moves; }
    int length() const { return int(m_moves.size()); }
    /// From the start, so there is one more than moves.
    const std::vector<State>& states() const { return m_states; }
    const Situation& end() const { return m_states.back().situation; }
    Field field() const { return {*m_board, end(), m_states.back().guards}; }
    bool canGrow() const { return end().status == Status::Playing && length() < longest; }

    /// It must be able to grow.
    std::optional<Refusal> add(Move move);
    /// Until one is refused, or it cannot grow.
    void addAll(const Moves& moves);
    void takeBack();

private:
    const Board* m_board;
    Moves m_moves;
    std::vector<State> m_states;
};

} // namespace puertas::snake
