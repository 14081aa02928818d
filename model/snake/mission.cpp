#include "model/snake/mission.h"

namespace puertas::snake {

Mission::Mission(Map dealt, History history)
    : m_map(std::move(dealt)), m_history(std::move(history)), m_snake(board().start.situation.snake)
{
    const State& start = board().start;
    for (std::size_t i = 0; i < start.guards.size(); ++i)
        m_guards.push_back(std::make_unique<Guard>(start.guards[i].cell, dutyOf(board().laps[i].size())));
    if (start.situation.metalGear)
        m_metalGear = std::make_unique<MetalGear>(*start.situation.metalGear, start.situation.armor);
    show(start);
}

std::vector<Cell> Mission::dangerousCells(bool planting) const
{
    if (status() != Status::Playing)
        return {};

    // Next to Snake, the rules themselves are asked. Farther away it is what enemies see now or will see
    // next.
    std::vector<Cell> cells;
    const Cell snake = m_snake.position();
    const auto markAround = [&](Cell enemy) {
        for (const Direction direction : allDirections) {
            const Cell cell = enemy.toward(direction);
            if (board().pieces.contains(cell) && isOpenGround(board().pieceAt(cell, m_state.situation)) &&
                stepsBetween(cell, snake) > 1)
                cells.push_back(cell);
        }
    };
    for (const auto& guard : m_guards) {
        markAround(guard->position());
        if (const auto step = guard->nextStep())
            markAround(guard->position().toward(*step));
    }
    if (m_state.situation.metalGear)
        markAround(*m_state.situation.metalGear);
    for (const Direction direction : allDirections)
        if (leadsToCapture(board(), m_state, {direction, planting}))
            cells.push_back(snake.toward(direction));

    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

Recording Mission::recording() const
{
    const Moves& moves = m_history.moves();
    return {m_map, {moves.begin(), moves.begin() + m_state.turn}};
}

void Mission::play(Move move)
{
    if (status() != Status::Playing)
        return;
    if (const auto refusal = refusalOf(board(), m_state.situation, m_state.guards, move)) {
        emit refused(*refusal, m_snake.position().toward(move.direction));
        return;
    }
    m_history.truncate(m_state.turn);
    m_history.append(move);
    advanceTo(m_history.last());
}

void Mission::undo()
{
    if (canUndo())
        seek(m_state.turn - 1);
}

void Mission::redo()
{
    if (!canRedo())
        return;
    State next = m_state;
    playTurn(board(), next, m_history.moves()[m_state.turn]);
    advanceTo(std::move(next));
}

void Mission::seek(int turn)
{
    show(m_history.stateAt(std::clamp(turn, 0, m_history.length())));
}

void Mission::advanceTo(State next)
{
    const Situation before = m_state.situation;
    show(std::move(next));
    const Situation& now = m_state.situation;

    const Piece entered = board().pieceAt(now.snake, before);
    if (entered == Piece::Key || entered == Piece::C4)
        emit pickedUp(entered, now.snake);
    else if (before.charge == now.snake)
        emit pickedUp(Piece::C4, now.snake);
    else if (entered != Piece::Floor && entered != Piece::Exit)
        emit blasted(now.snake);

    if (now.charge && !before.charge)
        emit planted(*now.charge);
    if (now.armor < before.armor)
        emit blasted(before.charge.value_or(before.snake));
    if (status() != Status::Playing)
        emit ended(status());
}

void Mission::show(State state)
{
    m_state = std::move(state);
    const Situation& situation = m_state.situation;

    m_snake.goTo(situation.snake);
    const Guards next = status() == Status::Playing
                            ? guardsAfter(board(), m_state.guards, m_state.turn + 1, situation.metalGear)
                            : m_state.guards;
    for (std::size_t i = 0; i < m_guards.size(); ++i) {
        m_guards[i]->goTo(m_state.guards[i].cell);
        m_guards[i]->setNextStep(next[i].cell);
    }
    if (m_metalGear) {
        m_metalGear->goTo(situation.metalGear.value_or(m_metalGear->position()));
        m_metalGear->setArmor(situation.armor);
    }
    emit changed();
}

} // namespace puertas::snake
