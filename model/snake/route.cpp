#include "model/snake/route.h"

namespace puertas::snake {

std::optional<Refusal> Route::add(Move move)
{
    State next = m_states.back();
    const std::optional<Refusal> refusal = playTurnQuietly(*m_board, next, move);
    if (!refusal) {
        m_moves.push_back(move);
        m_states.push_back(std::move(next));
    }
    return refusal;
}

void Route::addAll(const Moves& moves)
{
    for (const Move move : moves)
        if (!canGrow() || add(move))
            return;
}

void Route::takeBack()
{
    m_moves.pop_back();
    m_states.pop_back();
}

} // namespace puertas::snake
