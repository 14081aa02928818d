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
    //: A piece of a Snake map that blocks the way.
    case Piece::Wall: return Tr::tr("Pared");
    case Piece::CrackedWall: return Tr::tr("Pared rajada");
    //: The cell of a map that Snake must reach to win. A noun.
    case Piece::Exit: return Tr::tr("Salida");
    //: An armored exit, which Snake must blow open with C4.
    case Piece::ReinforcedExit: return Tr::tr("Salida blindada");
    case Piece::Snake: return Tr::tr("Snake");
    //: A kind of enemy in Snake: a soldier on watch.
    case Piece::Guard: return Tr::tr("Guardia");
    case Piece::MetalGear: return Tr::tr("Metal Gear");
    //: A key that opens the exit, not a key of the keyboard.
    case Piece::Key: return Tr::tr("Llave");
    //: The plastic explosive, as a piece that Snake picks up.
    case Piece::C4: return Tr::tr("C4");
    }
    return {};
}

QString displayName(Scenery scenery)
{
    switch (scenery) {
    //: One of the looks that a Snake map can have: a military base.
    case Scenery::Base: return Tr::tr("Base");
    //: One of the looks that a Snake map can have: a storehouse.
    case Scenery::Depot: return Tr::tr("Depósito");
    //: One of the looks that a Snake map can have: a power station.
    case Scenery::Plant: return Tr::tr("Usina");
    //: One of the looks that a Snake map can have: the tunnels of a mine.
    case Scenery::Mine: return Tr::tr("Túneles");
    //: One of the looks that a Snake map can have: an office building.
    case Scenery::Offices: return Tr::tr("Oficinas");
    //: One of the looks that a Snake map can have: the changing rooms of a barracks.
    case Scenery::Barracks: return Tr::tr("Vestuarios");
    //: One of the looks that a Snake map can have: sewers.
    case Scenery::Sewers: return Tr::tr("Desagües");
    //: One of the looks that a Snake map can have: an outdoor yard.
    case Scenery::Yard: return Tr::tr("Patio");
    case Scenery::Hangar: return Tr::tr("Hangar");
    }
    return {};
}

QString displayName(SideGoal goal)
{
    switch (goal) {
    //: A mission's optional goal: to win without blowing up any wall.
    case SideGoal::NoBlast: return Tr::tr("Sin volar paredes");
    //: A mission's optional goal: to win without pushing any crate.
    case SideGoal::NoPush: return Tr::tr("Sin empujar cajones");
    //: A mission's optional goal: to win without going through any duct.
    case SideGoal::NoDuct: return Tr::tr("Sin usar conductos");
    //: A mission's optional goal: to win without getting into a locker.
    case SideGoal::NoLocker: return Tr::tr("Sin esconderse");
    //: A mission's optional goal: to win without walking through any gate.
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
        //: %1 is a move's place in a list, and %2 the wrong letter. Keep u, r, d, l and w.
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
    //: A large box that Snake can push. It is not a drawer.
    case Prop::Crate: return Tr::tr("Cajón");
    //: A pressure plate in the floor.
    case Prop::Plate: return Tr::tr("Placa");
    //: A barrier on a Snake map, which pressure plates open.
    case Prop::Gate: return Tr::tr("Compuerta");
    //: A security camera that can spot Snake.
    case Prop::Camera: return Tr::tr("Cámara");
    //: A tall cabinet in which Snake can hide.
    case Prop::Locker: return Tr::tr("Casillero");
    //: An air duct that takes Snake from one of its ends to the other.
    case Prop::Duct: return Tr::tr("Conducto");
    //: A kind of enemy in Snake: a guard dog.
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
        //: %1 and %2 are the column and row of a key that Snake cannot reach.
        return Tr::tr("La llave de (%1,%2) está encerrada.").arg(cell.x).arg(cell.y);
    case Obstacle::Kind::ExitWalledIn:
        //: %1 and %2 are the column and row of an exit that Snake cannot reach.
        return Tr::tr("La salida de (%1,%2) está encerrada.").arg(cell.x).arg(cell.y);
    case Obstacle::Kind::MetalGearWalledIn:
        //: %1 and %2 are the robot's column and row. A charge is a planted explosive.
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
