#include "app/games/snake/narration.h"

#include "app/session/lookaround.h"
#include "model/core/tr.h"

#include <QLocale>

namespace puertas::snake {
namespace {

std::vector<Direction> dangersOf(const Mission& mission)
{
    std::vector<Direction> deadly;
    for (const Direction direction : allDirections)
        if (leadsToCapture(mission.board(), mission.state(), {direction}))
            deadly.push_back(direction);
    return deadly;
}

} // namespace

Text objectiveOf(const Mission& mission)
{
    return [now = mission.state().situation, isReinforced = mission.board().exit.isReinforced] {
        if (now.status == Status::Won)
            return Tr::tr("Snake escapó.");
        //: The mission's present objective. %n is the keys still lying on the map.
        if (!now.keysLeft.isEmpty())
            return Tr::tr("Agarrá %n llave(s) para abrir la salida.", nullptr, now.keysLeft.size());
        if (now.metalGear)
            return now.c4 > 0 || now.charge ? Tr::tr("Plantá C4 y hacé que Metal Gear lo pise.")
                                            : Tr::tr("Conseguí C4 para vencer a Metal Gear.");
        if (isReinforced)
            return now.c4 > 0 ? Tr::tr("Volá la salida cuando no haya guardias cerca.")
                              : Tr::tr("Conseguí C4 para volar la salida.");
        return Tr::tr("Llegá a la salida sin que te vean.");
    };
}

Text turnSummary(const Mission& mission)
{
    if (mission.status() == Status::Captured)
        return whoSawSnake(mission);
    if (mission.status() == Status::Won)
        return objectiveOf(mission);

    if (mission.field().isSnakeHidden())
        return [turn = mission.state().turn, dangers = dangersOf(mission)] {
            //: %1 is the turn's number. Snake is hiding in a locker.
            return Tr::tr("Turno %1: Snake está escondido, y puede esperar.").arg(turn) +
                   (dangers.empty() ? QString() : ' ' + Tr::tr("Peligro: %1.").arg(wayNames(dangers)));
        };

    return [deadly = dangersOf(mission), turn = mission.state().turn, at = mission.snake().position()] {
        //: All: %1 is a turn's number, %2 and %3 a cell's column and row, and %4 lists directions.
        const QString line = deadly.empty()
                                 ? Tr::tr("Turno %1: Snake está en (%2,%3), sin peligro a un paso.")
                                 : Tr::tr("Turno %1: Snake está en (%2,%3). Peligro: %4.");
        const QString placed = line.arg(turn).arg(at.x).arg(at.y);
        return deadly.empty() ? placed : placed.arg(wayNames(deadly));
    };
}

Text whyRefused(Refusal refusal, const Situation& now)
{
    return [refusal, now] {
        switch (refusal) {
        case Refusal::Edge: return Tr::tr("No se puede salir del mapa.");
        case Refusal::Wall: return Tr::tr("Hay una pared.");
        case Refusal::Enemy: return Tr::tr("Ahí hay un enemigo.");
        case Refusal::Locked:
            return now.keysLeft.isEmpty()
                       ? Tr::tr("La salida no se abre mientras viva Metal Gear.")
                       : Tr::tr("La salida no se abre mientras quede una llave en el mapa.");
        case Refusal::NoC4: return Tr::tr("Hace falta C4 para volar eso.");
        case Refusal::Noise:
            //: %1 is how far guards hear, in steps; it is always 3.
            return Tr::tr("Un guardia oiría la explosión: está a %1 pasos o menos.").arg(guardEarshot);
        case Refusal::Gate:
            return Tr::tr("La compuerta se abre mientras haya algo sobre cada placa con su símbolo.");
        case Refusal::Crate: return Tr::tr("El cajón necesita una celda libre del otro lado.");
        case Refusal::CannotWait: return Tr::tr("Solo se puede esperar dentro de un casillero.");
        case Refusal::CannotPlant: break;
        }
        if (!now.metalGear)
            return Tr::tr("Solo se planta C4 contra Metal Gear.");
        return now.charge ? Tr::tr("Ya hay una carga plantada.") : Tr::tr("No tenés C4 para plantar.");
    };
}

Text whoSawSnake(const Mission& mission)
{
    return [seers = mission.field().watchersOfSnake()] {
        if (seers.back().who.kind == Actor::Kind::MetalGear)
            return Tr::tr("Metal Gear te alcanzó.");
        for (const Watcher& seer : seers) {
            if (seer.who.kind == Actor::Kind::Camera)
                return Tr::tr("Te vio una cámara.");
            if (seer.who.kind == Actor::Kind::Dog)
                return Tr::tr("Te alcanzó un perro.");
        }
        //: Says why Snake was caught. %n is the guards who saw him, always 2 or more.
        return seers.size() > 1 ? Tr::tr("Te vieron %n guardia(s) a la vez.", nullptr, int(seers.size()))
                                : Tr::tr("Te vio un guardia.");
    };
}

Text whenceSeen(const Mission& mission)
{
    return [seer = mission.field().watchersOfSnake().front().cell] {
        //: %1 and %2 are the column and row of the enemy or camera that spotted Snake.
        return Tr::tr("Fue desde (%1,%2).").arg(seer.x).arg(seer.y);
    };
}

Text answerTo(const Route& route)
{
    return [now = route.states()[route.length() - 1].situation, next = route.end()] {
        //: %1 and %2 are the column and row where the planned route ends.
        QStringList parts{Tr::tr("Snake quedaría en (%1,%2).").arg(next.snake.x).arg(next.snake.y)};
        //: %1 is the direction in which the robot would step, such as "left".
        if (now.metalGear && next.metalGear && now.metalGear != next.metalGear)
            parts << Tr::tr("Metal Gear: %1.").arg(wayName(directionFrom(*now.metalGear, *next.metalGear)));
        std::vector<Direction> dogs;
        for (int dog = 0; dog < now.dogs.size(); ++dog)
            if (now.dogs[dog] != next.dogs[dog])
                dogs.push_back(directionFrom(now.dogs[dog], next.dogs[dog]));
        //: %1 lists the directions in which the dogs would step, such as "up and left".
        if (!dogs.empty())
            parts << Tr::tr("Perros: %1.").arg(wayNames(dogs));
        return parts.join(' ');
    };
}

Text hintText(Move move)
{
    return [move] {
        if (!move.direction)
            return Tr::tr("Pista: esperá un turno.");
        //: All: the solver's next move. %1 is a direction, such as "up".
        return (move.plants ? Tr::tr("Pista: plantá C4 al moverte. Dirección: %1.") : Tr::tr("Pista: %1."))
            .arg(wayName(*move.direction));
    };
}

} // namespace puertas::snake
