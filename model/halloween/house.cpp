#include "model/halloween/house.h"

#include "model/halloween/kid.h"

namespace puertas::halloween {

const Resident& House::nextHost() const
{
    const std::array<const Resident*, 3> rota{&m_azucena, &m_jorge, &m_sandra};
    return *rota[m_visits % rota.size()];
}

void House::receive(Kid& kid)
{
    const Resident& host = nextHost();
    const Farewell farewell =
        host.receive(m_household, kid.asksForCandy() ? kid.couldGet(host, m_household) : 0, kid.mischief());
    ++m_visits;
    kid.pocket(farewell.candy);
    emit changed();
    emit visited({&kid, &host, farewell.candy, kid.mischief(), farewell.greeting});
}

} // namespace puertas::halloween
