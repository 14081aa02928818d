#include "model/snake/character.h"

namespace puertas::snake {

void Character::goTo(Cell cell)
{
    const int steps = stepsBetween(m_position, cell);
    if (steps == 1) {
        switch (directionFrom(m_position, cell)) {
        case Direction::Up: return moveUp();
        case Direction::Right: return moveRight();
        case Direction::Down: return moveDown();
        case Direction::Left: return moveLeft();
        }
    } else if (steps > 1) {
        m_position = cell;
        emit jumped();
    }
}

void Character::step(Direction direction)
{
    m_position = m_position.toward(direction);
    emit stepped(direction);
}

QString imageOf(Duty duty)
{
    switch (duty) {
    case Duty::Wandering: return "guard.png";
    case Duty::Patrolling: return "guard-patrol.png";
    case Duty::Sentry: return "guard-sentry.png";
    }
    return {};
}

void Guard::setNextStep(Cell next)
{
    m_nextStep = next == position() ? std::nullopt : std::optional(directionFrom(position(), next));
    emit nextStepChanged();
}

void MetalGear::setArmor(int armor)
{
    if (std::exchange(m_armor, armor) != armor)
        emit armorChanged(armor);
}

} // namespace puertas::snake
