#include "model/rules/snake/history.h"

namespace puertas::snake {

History::History(const MapPlan& dealt)
    : m_board(std::make_shared<Board>(dealt)), m_checkpoints{std::make_shared<State>(m_board->start)},
      m_last(m_board->start)
{
}

State History::stateAt(int turn) const
{
    State state = *m_checkpoints[turn / checkpointInterval];
    while (state.turn < turn)
        playTurnQuietly(*m_board, state, m_moves[state.turn]);
    return state;
}

std::optional<Refusal> History::append(Move move)
{
    if (const auto refusal = playTurnQuietly(*m_board, m_last, move))
        return refusal;
    m_moves.push_back(move);
    if (m_last.turn % checkpointInterval == 0)
        m_checkpoints.push_back(std::make_shared<State>(m_last));
    return std::nullopt;
}

void History::appendAll(const Moves& moves, const IsCancelled& isCancelled)
{
    for (const Move& move : moves)
        if (m_last.situation.status == Status::Playing && !isCancelled())
            append(move);
}

void History::truncate(int turn)
{
    if (turn == length())
        return;
    m_last = stateAt(turn);
    m_moves.resize(turn);
    m_checkpoints.resize(turn / checkpointInterval + 1);
}

std::vector<Cell> wayOf(const Board& board, const Moves& moves)
{
    State state = board.start;
    std::vector<Cell> way{state.situation.snake};
    for (const Move move : moves)
        if (state.situation.status == Status::Playing && !playTurnQuietly(board, state, move))
            way.push_back(state.situation.snake);
    return way;
}

std::vector<Cell> trackOf(const Board& board, const Moves& moves)
{
    std::vector<Cell> track;
    for (const Cell cell : wayOf(board, moves)) {
        if (board.landingOf(cell) != cell)
            track.push_back(board.landingOf(cell));
        track.push_back(cell);
    }
    return track;
}

} // namespace puertas::snake
