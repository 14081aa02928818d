#include "model/halloween/house.h"

#include "model/halloween/kid.h"

namespace puertas::halloween {

const Resident& House::nextHost() const
{
    const std::array<const Resident*, 3> rota{&m_azucena, &m_jorge, &m_sandra};
    return *rota[m_visits % rota.size()];
}

int House::takeCandy(int wanted)
{
    const int taken = spare(wanted);
    m_candy -= taken;
    emit changed();
    return taken;
}

void House::addChaos(int amount)
{
    m_chaos += amount;
    emit changed();
}

void House::receive(Kid& kid)
{
    const Resident& host = nextHost();
    const int given = kid.asksForCandy() ? takeCandy(kid.couldGet(host, *this)) : 0;
    kid.pocket(given);
    addChaos(kid.mischief());
    const Greeting farewell = host.greeting(*this);

    host.afterClosing(*this);
    ++m_visits;
    emit changed();
    emit visited({&kid, &host, given, kid.mischief(), isFunOver() ? Greeting::GoodNight : farewell});
}

} // namespace puertas::halloween
