#pragma once

#include "model/rules/snake/solver/estimate.h"
#include "model/rules/snake/turn.h"
#include "model/snake/analysis/compass.h"

namespace puertas::snake {

/// Works a mission out by trial and error, much as a person does, and by the real rules.
///
/// It sees what anyone sees at a glance: how far the goals are, how many pushes the crates are from their
/// plates, and that a crate is stuck. It foresees nothing of enemies, cameras or the order of pushes. It
/// always goes on from the position that looks best, so it leaves a false trail only once it has followed it
/// to its end.
class Planner {
public:
    explicit Planner(const Board& board);

    /// What the mission would take if nothing got in the way.
    int plainWalk() const { return m_plainWalk; }
    int plainPushes() const { return m_plainPushes; }

    /// Fewer in a crowd, where each is slow.
    int mostTrials() const;
    /// How many positions it goes on from. Nothing if that is more than the most.
    std::optional<int> trialsToWin(Random lots, const IsCancelled& isCancelled);
    /// The fewest times that a win leaves one crate for another. Nothing unless the board is still, and small
    /// enough to tell.
    std::optional<int> fewestSwitches(const IsCancelled& isCancelled);

private:
    int pushesLeft(const Situation& situation);
    /// The less, the nearer to a win it looks.
    qint64 outlookOf(const Situation& situation);

    const Board& m_board;
    Board m_unguarded;
    Compass m_compass;
    Estimate m_estimate; ///< Of the unguarded board, so that it counts on no enemy to bear a plate down.
    int m_plainWalk;
    int m_plainPushes;
    bool m_hasCratesEnough; ///< If not, pushes are no guide.
};

} // namespace puertas::snake
