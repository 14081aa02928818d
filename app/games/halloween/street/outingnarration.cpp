#include "app/games/halloween/street/outingnarration.h"

#include "app/games/halloween/visit/visitshow.h"
#include "model/core/tr.h"
#include "model/halloween/displaynames.h"

namespace puertas::halloween {

namespace {

QString nameOf(KidId walker)
{
    return displayName(walker);
}

QString offerText(const HouseSpec& house, const HouseState& state, KidId kid, Costumes worn)
{
    const QString name = displayName(kid);
    const std::optional<int> offer = offerAt(house, state, kid, worn);
    //: %1 is a kid's name, boy or girl. The house has already opened its door to that kid.
    if (!offer)
        return Tr::tr("A %1 ya le abrió.").arg(name);
    //: %1 is a kid's name, and %2 how many candies this house would give that kid.
    return kid == KidId::Rolo ? QString() : Tr::tr("A %1 le daría %2.").arg(name).arg(*offer);
}

} // namespace

Text stepSummary(const Outing& outing)
{
    return [walker = outing.controlled(), state = outing.state()] {
        const Cell at = state.cellOf(walker);
        //: %1 is a kid, %2 and %3 his column and row, %n the steps left, and %4 the candy so far.
        return Tr::tr("%1 está en (%2,%3). Queda(n) %n paso(s). Botín: %4.", nullptr, state.stepsLeft)
            .arg(nameOf(walker))
            .arg(at.x)
            .arg(at.y)
            .arg(state.haul());
    };
}

Text callText(const Outing& outing, const Call& call)
{
    if (call.visit)
        return visitText(*call.visit);
    return [kid = call.kid, isAsleep = outing.state().houses[call.house].isAsleep()] {
        //: All: why a visit came to nothing. %1 is a kid's name, boy or girl.
        return (isAsleep ? Tr::tr("%1 llama, pero en esa casa ya duermen.")
                         : Tr::tr("A %1 no le abren: «¡A vos ya te vi!»"))
            .arg(displayName(kid));
    };
}

Text dressText(const Outing& outing, KidId who)
{
    return [who, costume = outing.state().worn[who]] {
        //: %1 is a kid's name, boy or girl, and %2 a costume, such as Venom.
        return Tr::tr("%1 se disfraza de %2.").arg(displayName(who), displayName(costume));
    };
}

Text obstructionText(Obstruction why)
{
    return [why] {
        switch (why) {
        case Obstruction::StreetEnds: return Tr::tr("Por ahí se termina la calle.");
        case Obstruction::Obstacle: return Tr::tr("Hay algo en el camino.");
        case Obstruction::JuanitasWay: break;
        }
        return Tr::tr("Juanita va a la izquierda de Tito, y ahí no tiene lugar.");
    };
}

Text houseText(const Outing& outing, int index)
{
    return [house = outing.street().houses[index], state = outing.state().houses[index],
            worn = outing.state().worn, at = outing.street().doorstepOf(outing.street().houses[index])] {
        //: %1 and %2 are the column and row of the house's doorstep.
        if (state.isAsleep())
            return Tr::tr("La casa de (%1,%2) duerme.").arg(at.x).arg(at.y);
        QStringList rota;
        for (std::size_t place = 0; place < house.rota.size(); ++place)
            rota << displayName(house.rota[(state.turn + place) % house.rota.size()]);
        //: %1 and %2 are column and row, %n the candy left, %3 the chaos score, and %4 the residents in the
        //: order in which they open the door.
        QStringList sentences{Tr::tr("Casa de (%1,%2): %n caramelo(s) y %3 de caos. Turnos: %4.", nullptr,
                                     state.household.candy)
                                  .arg(at.x)
                                  .arg(at.y)
                                  .arg(state.household.chaos)
                                  .arg(listOf(rota))};
        for (const KidId kid : kidNames.values())
            sentences << offerText(house, state, kid, worn);
        return sentences.join(' ').simplified();
    };
}

Text hintText(Step step)
{
    return [step] {
        const QStringList hints{
            //: All: %1 is the name of the boy to move, Tito or Rolo.
            Tr::tr("Pista: llevá a %1 hacia arriba."), Tr::tr("Pista: llevá a %1 hacia la derecha."),
            Tr::tr("Pista: llevá a %1 hacia abajo."), Tr::tr("Pista: llevá a %1 hacia la izquierda.")};
        return hints[int(step.direction)].arg(nameOf(step.walker));
    };
}

} // namespace puertas::halloween
