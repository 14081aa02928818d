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

} // namespace puertas::snake
