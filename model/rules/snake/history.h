#pragma once

#include "model/rules/core/cancel.h"
#include "model/rules/snake/turn.h"

#include <memory>

namespace puertas::snake {

/// The moves of a mission, and its state after any of them. Only every few states are kept, and the
/// rest are played again on demand, so a long game with many guards stays small.
class History {
public:
    explicit History(const MapPlan& dealt);
    /// With all of a recording's moves appended, which may take long.
    template <typename AnyMap>
    explicit History(const BasicRecording<AnyMap>& recording, const IsCancelled& isCancelled = neverCancelled)
        : History(recording.map)
    {
        appendAll(recording.moves, isCancelled);
    }

    const Board& board() const { return *m_board; }
    const Moves& moves() const { return m_moves; }
    int length() const { return int(m_moves.size()); }
    const State& last() const { return m_last; }
    State stateAt(int turn) const;

    /// Plays one more turn, unless it is refused. The mission must not have ended.
    std::optional<Refusal> append(Move move);
    /// Plays moves until they run out or the mission ends, passing over the refused ones.
    void appendAll(const Moves& moves, const IsCancelled& isCancelled = neverCancelled);
    void truncate(int turn);

private:
    static constexpr int checkpointInterval = 64;

    std::shared_ptr<const Board> m_board;
    Moves m_moves;
    std::vector<std::shared_ptr<const State>> m_checkpoints; ///< Shared, so that a copy is cheap.
    State m_last;
};

/// The cells that Snake stands on, from his start, as moves are played. Refused ones are passed over.
std::vector<Cell> wayOf(const Board& board, const Moves& moves);
/// Likewise, with the end of each duct that he steps on, which is how a way is drawn.
std::vector<Cell> trackOf(const Board& board, const Moves& moves);

} // namespace puertas::snake
