#include "model/tower/draught.h"

#include "model/core/tr.h"

namespace puertas::tower {

std::optional<Draught> draughtAt(const Tower& tower, DoorRef ref)
{
    const auto leadsDown = [&](int door) {
        return tower.has({ref.floor, door}) && tower.leadsDown({ref.floor, door});
    };
    for (int away = 1; away < std::ssize(tower.floors[ref.floor].doors) && !leadsDown(ref.door); ++away) {
        const bool isLeft = leadsDown(ref.door - away);
        const bool isRight = leadsDown(ref.door + away);
        if (isLeft || isRight)
            return Draught{Draught::reachOf(away), !isRight  ? Draught::Side::Left
                                                   : !isLeft ? Draught::Side::Right
                                                             : Draught::Side::Both};
    }
    return std::nullopt;
}

QString describe(Draught draught)
{
    const QStringList sides{Tr::tr("La corriente tira a la izquierda."),
                            Tr::tr("La corriente tira a la derecha."),
                            Tr::tr("La corriente tira para los dos lados.")};
    const QStringList reaches{Tr::tr("La bajada es la puerta de al lado."),
                              Tr::tr("La bajada está a 2, 3 o 4 puertas."),
                              Tr::tr("La bajada está a 5 puertas o más.")};
    return sides[int(draught.side)] + ' ' + reaches[int(draught.reach)];
}

} // namespace puertas::tower
