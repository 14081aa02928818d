#pragma once

#include "model/rules/core/cancel.h"
#include "model/rules/snake/board.h"
#include "model/rules/snake/move.h"

/// What becomes of a player who does not follow a mission's shortest win.
namespace puertas::snake {

struct Pitfalls {
    int percentLost = 0;  ///< Of the tries of players who head straight for the goal.
    int turnsAway = 0;    ///< Those of the win that get no nearer to it.
    int percentFatal = 0; ///< Of the safe moves off the win, those after which there is none.

    bool needsPlan() const { return percentLost > 50; }
};

Pitfalls findPitfalls(const Board& board, const Moves& win, const IsCancelled& isCancelled = neverCancelled);

/// How many moves off a shortest win are just as good. The fewer, the tighter the mission.
int slackOf(const Board& board, const Moves& win, const IsCancelled& isCancelled = neverCancelled);

} // namespace puertas::snake
