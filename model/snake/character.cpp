#include "model/snake/character.h"

namespace puertas::snake {

void Character::step(Direction direction)
{
    m_position = m_position.toward(direction);
    emit stepped(direction);
}

void Character::goTo(Cell cell)
{
    if (stepsBetween(m_position, cell) == 1)
        step(directionFrom(m_position, cell));
    else if (std::exchange(m_position, cell) != cell)
        emit jumped();
}

void Snake::catchUp(const State& state)
{
    goTo(state.situation.snake);
    const std::pair before(m_keys, m_c4);
    m_keys = m_keysToFind - state.situation.keysLeft.size();
    m_c4 = state.situation.c4;
    if (before != std::pair(m_keys, m_c4))
        emit loadChanged();
}

void Guard::setNextCell(Cell next)
{
    m_nextStep = next == position() ? std::nullopt : std::optional(directionFrom(position(), next));
    emit nextStepChanged();
}

void MetalGear::catchUp(const State& state)
{
    goTo(state.situation.metalGear.value_or(position()));
    if (std::exchange(m_armor, state.situation.armor) != state.situation.armor)
        emit armorChanged(m_armor);
}

} // namespace puertas::snake
