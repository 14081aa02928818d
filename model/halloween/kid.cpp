#include "model/halloween/kid.h"

#include "model/halloween/resident.h"
#include "model/halloween/street.h"

namespace puertas::halloween {

void Kid::pocket(int candy)
{
    if (candy == 0)
        return;
    m_bag += candy;
    emit bagChanged(m_bag);
}

bool Walker::walk(Direction direction)
{
    const Cell target = street::wrapped(m_position.toward(direction));
    if (!street::isWalkable(target))
        return false;
    m_position = target;
    emit moved(target);
    return true;
}

Cell Juanita::position() const
{
    return street::wrapped(m_brother.position().toward(Direction::Left));
}

int Juanita::couldGet(const Resident& resident, const House& house) const
{
    return resident.candyFor(costume(), house) + 2;
}

Tito::Tito() : Costumed({2, 0})
{
    connect(this, &Kid::moved, &m_sister, [this] { emit m_sister.moved(m_sister.position()); });
}

int Tito::couldGet(const Resident& resident, const House& house) const
{
    return costume() == m_sister.costume() ? m_sister.couldGet(resident, house)
                                           : resident.candyFor(costume(), house);
}

} // namespace puertas::halloween
