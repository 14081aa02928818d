#include "model/snake/map.h"

#include "model/core/tr.h"
#include "model/rules/snake/deal.h"
#include "model/rules/snake/solver/fairdeal.h"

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

QString toText(const Moves& moves)
{
    QString text;
    for (const Move& move : moves)
        text += letterOf(move);
    return text;
}

Result<Moves> movesFromText(const QString& text)
{
    Moves moves;
    for (const QChar letter : text) {
        const std::optional<Move> move = moveSpelt(letter.toLatin1());
        if (!move)
            return Failure{Tr::tr("La jugada %1 es «%2», y tiene que ser u, r, d, l o w.")
                               .arg(moves.size() + 1)
                               .arg(letter)};
        moves.push_back(*move);
    }
    return moves;
}

QString displayName(Prop prop)
{
    switch (prop) {
    case Prop::Crate: return Tr::tr("Cajón");
    //: A pressure plate in the floor.
    case Prop::Plate: return Tr::tr("Placa");
    case Prop::Gate: return Tr::tr("Compuerta");
    case Prop::Camera: return Tr::tr("Cámara");
    case Prop::Locker: return Tr::tr("Casillero");
    case Prop::Duct: return Tr::tr("Conducto");
    case Prop::Dog: return Tr::tr("Perro");
    }
    return {};
}

QString imageOf(Duty duty)
{
    switch (duty) {
    case Duty::Wandering: return "guard.png";
    case Duty::Patrolling: return "guard-patrol.png";
    case Duty::Sentry: return "guard-sentry.png";
    }
    return {};
}

QString describe(const Obstacle& obstacle)
{
    const Cell cell = obstacle.cell;
    switch (obstacle.kind) {
    case Obstacle::Kind::KeyWalledIn:
        return Tr::tr("La llave de (%1,%2) está encerrada.").arg(cell.x).arg(cell.y);
    case Obstacle::Kind::ExitWalledIn:
        return Tr::tr("La salida de (%1,%2) está encerrada.").arg(cell.x).arg(cell.y);
    case Obstacle::Kind::MetalGearWalledIn:
        return Tr::tr("Metal Gear está encerrado en (%1,%2), y no puede pisar ninguna carga.")
            .arg(cell.x)
            .arg(cell.y);
    case Obstacle::Kind::TooFewC4: return Tr::tr("No hay suficiente C4 al alcance de Snake.");
    }
    return {};
}

Result<Map> deal(const Map& map, Seed seed)
{
    if (const std::optional<MapPlan> dealt = dealPlan(map, seed))
        return Map{*dealt, map.info, map.intent, map.scenery, map.sideGoal};
    return Failure{describe(Problem{.code = ProblemCode::NoRoom})};
}

Result<Map> fairDeal(const Map& map, Seed firstSeed, const IsCancelled& isCancelled)
{
    const FairSeed fair = findFairSeed(map, firstSeed, isCancelled);
    if (fair.seed)
        return deal(map, *fair.seed);
    return Failure{fair.obstacle ? describe(*fair.obstacle)
                                 : Tr::tr("No se encontró un reparto de este mapa que se pueda ganar.")};
}
} // namespace puertas::snake
