#include "app/games/snake/narration.h"

#include "model/core/tr.h"

#include <QLocale>

namespace puertas::snake {
namespace {

QString wayName(Direction direction)
{
    switch (direction) {
    //: A direction in a list, as in "Danger: up and left."
    case Direction::Up: return Tr::tr("arriba");
    case Direction::Right: return Tr::tr("derecha");
    case Direction::Down: return Tr::tr("abajo");
    case Direction::Left: return Tr::tr("izquierda");
    }
    return {};
}

} // namespace

Text objectiveOf(const Mission& mission)
{
    return [now = mission.state().situation, isReinforced = mission.board().exit.isReinforced] {
        if (now.status == Status::Won)
            return Tr::tr("Snake escapó.");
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

    std::vector<Direction> deadly;
    for (const Direction direction : allDirections)
        if (leadsToCapture(mission.board(), mission.state(), {direction}))
            deadly.push_back(direction);
    return [deadly, turn = mission.state().turn, at = mission.snake().position()] {
        QStringList ways;
        for (const Direction direction : deadly)
            ways << wayName(direction);
        const QString line = ways.isEmpty()
                                 ? Tr::tr("Turno %1: Snake está en (%2,%3), sin peligro a un paso.")
                                 : Tr::tr("Turno %1: Snake está en (%2,%3). Peligro: %4.");
        const QString placed = line.arg(turn).arg(at.x).arg(at.y);
        return ways.isEmpty() ? placed : placed.arg(listOf(ways));
    };
}

Text whyRefused(Refusal refusal, const Mission& mission)
{
    return [refusal, now = mission.state().situation] {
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
            return Tr::tr("Un guardia oiría la explosión: está a %1 pasos o menos.").arg(Guard::earshot);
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
        if (seers.size() > 1)
            return Tr::tr("Te vieron %n guardia(s) a la vez.", nullptr, int(seers.size()));
        return Tr::tr("Te vio el guardia de (%1,%2).").arg(seers.front().cell.x).arg(seers.front().cell.y);
    };
}

Text hintText(Move move)
{
    return [move] {
        return (move.plants ? Tr::tr("Pista: plantá C4 al moverte. Dirección: %1.") : Tr::tr("Pista: %1."))
            .arg(wayName(move.direction));
    };
}

} // namespace puertas::snake
