#include "model/tower/racer.h"

namespace puertas::tower {

void Racer::announce(const Happenings& happened)
{
    if (happened.arrived)
        emit arrived();
    if (happened.used)
        emit used(*happened.used);
    if (happened.entered)
        emit enteredDoor();
    if (happened.found)
        emit found(*happened.found);
    if (happened.stepped || happened.refusal == Refusal::PlatformEnds)
        emit walked();
    if (happened.refusal)
        emit refused(*happened.refusal);
}

} // namespace puertas::tower
