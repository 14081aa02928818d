#include "model/snake/map.h"

#include "model/core/limits.h"
#include "model/core/tr.h"

namespace puertas::snake {

std::optional<Piece> pieceFromSymbol(QChar symbol)
{
    for (const Piece piece : allPieces)
        if (symbol == QLatin1Char(char(piece)))
            return piece;
    return std::nullopt;
}

QString displayName(Piece piece)
{
    switch (piece) {
    //: The ground of a Snake map, not a storey of the tower.
    case Piece::Floor: return Tr::tr("Suelo");
    case Piece::Wall: return Tr::tr("Pared");
    case Piece::CrackedWall: return Tr::tr("Pared rajada");
    case Piece::Exit: return Tr::tr("Salida");
    case Piece::ReinforcedExit: return Tr::tr("Salida blindada");
    case Piece::Snake: return Tr::tr("Snake");
    case Piece::Guard: return Tr::tr("Guardia");
    case Piece::MetalGear: return Tr::tr("Metal Gear");
    //: A key that opens the exit, not a key of the keyboard.
    case Piece::Key: return Tr::tr("Llave");
    case Piece::C4: return Tr::tr("C4");
    }
    return {};
}

const Patrol* Map::patrolOf(Cell guard) const
{
    const auto found = std::ranges::find_if(
        patrols, [&](const Patrol& patrol) { return !patrol.empty() && patrol.front() == guard; });
    return found == patrols.end() ? nullptr : &*found;
}

Grid<Piece> Map::groundForPatrols() const
{
    Grid<Piece> ground = pieces;
    for (const PlacedProp& placed : props.all())
        if ((placed.prop == Prop::Locker || placed.prop == Prop::Duct) && ground.contains(placed.cell))
            ground.set(placed.cell, Piece::Wall);
    return ground;
}

Failure mapTooLarge()
{
    return {Tr::tr("El límite de un mapa es de %1×%1 celdas.").arg(limits::mapSide)};
}

std::optional<Failure> exceededLimit(const Map& map)
{
    const Grid<Piece>& pieces = map.pieces;
    if (std::max(pieces.width(), pieces.height()) > limits::mapSide)
        return mapTooLarge();
    if (pieces.count(Piece::Guard) + map.guardsToDeal() > limits::guards ||
        std::ssize(map.patrols) > limits::guards)
        return Failure{Tr::tr("El límite de guardias es %1.").arg(limits::guards)};
    if (pieces.count(Piece::Key) + map.scatter.keys > limits::keys)
        return Failure{Tr::tr("El límite de llaves es %1.").arg(limits::keys)};
    if (pieces.count(Piece::C4) + map.scatter.c4 > limits::c4)
        return Failure{Tr::tr("El límite de C4 es %1.").arg(limits::c4)};
    if (pieces.count(Piece::CrackedWall) > limits::crackedWalls)
        return Failure{Tr::tr("El límite de paredes rajadas es %1.").arg(limits::crackedWalls)};
    if (std::ranges::any_of(map.patrols,
                            [](const Patrol& patrol) { return std::ssize(patrol) > limits::patrolCorners; }))
        return Failure{Tr::tr("El límite de esquinas de una ronda es %1.").arg(limits::patrolCorners)};
    if (std::max({std::ssize(map.intent.mustUse), std::ssize(map.intent.decoys),
                  std::ssize(map.intent.locked)}) > limits::marks)
        return Failure{Tr::tr("El límite de marcas de cada tipo es %1.").arg(limits::marks)};
    return exceededLimit(map.props);
}

bool dependsOnSeed(const Map& map)
{
    return map.scatter.dealsAnything() || map.pieces.count(Piece::Guard) > std::ssize(map.patrols);
}

QString displayName(Scenery scenery)
{
    switch (scenery) {
    case Scenery::Base: return Tr::tr("Base");
    case Scenery::Depot: return Tr::tr("Depósito");
    case Scenery::Plant: return Tr::tr("Usina");
    case Scenery::Mine: return Tr::tr("Túneles");
    case Scenery::Offices: return Tr::tr("Oficinas");
    case Scenery::Barracks: return Tr::tr("Vestuarios");
    case Scenery::Sewers: return Tr::tr("Desagües");
    case Scenery::Yard: return Tr::tr("Patio");
    case Scenery::Hangar: return Tr::tr("Hangar");
    }
    return {};
}

QString displayName(SideGoal goal)
{
    switch (goal) {
    case SideGoal::NoBlast: return Tr::tr("Sin volar paredes");
    case SideGoal::NoPush: return Tr::tr("Sin empujar cajones");
    case SideGoal::NoDuct: return Tr::tr("Sin usar conductos");
    case SideGoal::NoLocker: return Tr::tr("Sin esconderse");
    case SideGoal::NoGate: return Tr::tr("Sin cruzar compuertas");
    }
    return {};
}

} // namespace puertas::snake
