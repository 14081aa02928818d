#pragma once

#include "../fixtures.h"
#include "model/rules/snake/history.h"
#include "model/snake/map.h"

namespace puertas::snake {

/// The state after some moves, passing over the refused ones.
inline State stateAfter(const Map& map, const Moves& moves)
{
    History history(map);
    history.appendAll(moves);
    return history.last();
}

inline State stateAfter(const Map& map, const QString& moves)
{
    return stateAfter(map, movesOf(moves));
}

/// Whether the moves win, with none refused and none to spare.
inline bool wins(const Map& map, const Moves& moves)
{
    const State end = stateAfter(map, moves);
    return end.situation.status == Status::Won && end.turn == std::ssize(moves);
}

} // namespace puertas::snake
