#include "model/halloween/kid.h"

#include "model/halloween/classic.h"
#include "model/halloween/resident.h"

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
    const Cell target = classic::wrapped(m_position.toward(direction));
    if (!classic::isWalkable(target))
        return false;
    m_position = target;
    emit moved(target);
    return true;
}

Cell Juanita::position() const
{
    return classic::wrapped(m_brother.position().toward(Direction::Left));
}

int Juanita::candyFrom(const Resident& resident, const Household& house, const Costume& hers)
{
    return resident.candyFor(hers, house) + 2;
}

int Juanita::couldGet(const Resident& resident, const Household& house) const
{
    return candyFrom(resident, house, costume());
}

Tito::Tito() : Costumed({2, 0})
{
    connect(this, &Kid::moved, &m_sister, [this] { emit m_sister.moved(m_sister.position()); });
}

int Tito::candyFrom(const Resident& resident, const Household& house, const Costume& his, const Costume& hers)
{
    return his == hers ? Juanita::candyFrom(resident, house, hers) : resident.candyFor(his, house);
}

int Tito::couldGet(const Resident& resident, const Household& house) const
{
    return candyFrom(resident, house, costume(), m_sister.costume());
}

} // namespace puertas::halloween
