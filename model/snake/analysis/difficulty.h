#pragma once

#include "model/rules/core/cancel.h"
#include "model/rules/snake/board.h"
#include "model/rules/snake/move.h"
#include "model/snake/map.h"

namespace puertas::snake {

/// How hard a mission is, by three measures that its length alone does not move. It is not calibrated on
/// people.
struct Difficulty {
    static constexpr std::array lookaheads{1, 3, 6};
    /// How many times par a simulated player is given.
    static constexpr int patience = 3;

    std::array<int, lookaheads.size()> percentLost = {}; ///< Of the tries of players with each lookahead.
    int turnsAway = 0;    ///< Those of a shortest win that get no nearer to the goal.
    int percentFatal = 0; ///< Of the safe moves off that win, those after which there is no win.

    /// From 0 to 100. Puzzles are accepted by it, so the weights of the first two measures must never change.
    int score() const;
    /// Whether a player who looks three turns ahead loses most tries.
    bool needsPlan() const { return percentLost[1] > 50; }
};

/// Its score, and a word for it.
QString headlineFor(const Difficulty& difficulty);
/// A sentence for each measure.
QStringList reasonsFor(const Difficulty& difficulty);

int turnsAwayIn(const Board& board, const Moves& win);
/// The first two measures, which use no solver. Puzzles are generated with them, so they must never change.
Difficulty tryPlayersOn(const Board& board, const Moves& win,
                        const IsCancelled& isCancelled = neverCancelled);
Difficulty measureDifficulty(const Board& board, const Moves& win,
                             const IsCancelled& isCancelled = neverCancelled);

/// How many moves off a shortest win are just as good. The fewer, the tighter the mission.
int slackOf(const Board& board, const Moves& win, const IsCancelled& isCancelled = neverCancelled);

} // namespace puertas::snake
