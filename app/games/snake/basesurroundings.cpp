#include "app/games/snake/basesurroundings.h"

#include "app/games/snake/narration.h"
#include "model/core/tr.h"
#include "model/rules/snake/turn.h"
#include "model/snake/map.h"

namespace puertas::snake {
namespace {

QString lookName(Look look)
{
    //: Of a camera, in place of a direction.
    return look ? wayName(*look) : Tr::tr("apagada");
}

} // namespace

QString BaseSurroundings::textOf(const PlacedProp& placed) const
{
    const Field field = m_mission.field();
    const int circuit = placed.index + 1;
    switch (placed.prop) {
    //: %1 is the number of its circuit, here and for gates.
    case Prop::Plate: return Tr::tr("Placa %1").arg(circuit);
    case Prop::Gate:
        //: All: %1 is the number of the gate's circuit.
        return (field.hasClosedGateAt(placed.cell) ? Tr::tr("Compuerta %1, cerrada")
                                                   : Tr::tr("Compuerta %1, abierta"))
            .arg(circuit);
    case Prop::Duct: {
        const Cell end = field.board.landingOf(placed.cell);
        //: %1 and %2 are the column and row of the duct's other end.
        return Tr::tr("Conducto a (%1,%2)").arg(end.x).arg(end.y);
    }
    case Prop::Camera: {
        const Camera& camera = field.board.props.cameras[placed.index];
        const int turns = field.situation.cameraTurns;
        //: %1 is where it looks now, and %2 next turn: each a direction such as "up", or "off".
        return Tr::tr("Cámara (ahora, %1; después, %2)")
            .arg(lookName(camera.lookAfter(turns)), lookName(camera.lookAfter(turns + 1)));
    }
    case Prop::Crate:
    case Prop::Locker:
    case Prop::Dog: break;
    }
    return displayName(placed.prop);
}

std::vector<BaseSurroundings::Sight> BaseSurroundings::enemies() const
{
    std::vector<Sight> sights;
    for (const auto& guard : m_mission.guards()) {
        const std::optional<Direction> step = guard->nextStep();
        //: All: a guard, as looking around tells of him. %1 is a direction, such as "up".
        sights.push_back({guard->position(), step
                                                 ? Tr::tr("Guardia (su próximo paso: %1)").arg(wayName(*step))
                                                 : Tr::tr("Guardia quieto")});
    }
    for (const auto& dog : m_mission.dogs())
        sights.push_back({dog->position(), displayName(Prop::Dog)});
    //: %1 is how many more blasts the robot Metal Gear can take.
    if (const std::optional<Cell> metalGear = m_mission.state().situation.metalGear)
        sights.push_back(
            {*metalGear, Tr::tr("Metal Gear (blindaje: %1)").arg(m_mission.metalGear()->armor())});
    return sights;
}

std::vector<BaseSurroundings::Sight> BaseSurroundings::things() const
{
    const Board& board = m_mission.board();
    const Situation& now = m_mission.state().situation;
    std::vector<Sight> sights;
    for (const std::vector<Cell>& cells : {board.keys, board.c4, board.cracks, {board.exit.cell}})
        for (const Cell cell : cells)
            if (const Piece piece = board.pieceAt(cell, now); !isTerrain(piece))
                sights.push_back({cell, displayName(piece)});
    //: Names an explosive charge that Snake has laid on the ground.
    if (now.charge)
        sights.push_back({*now.charge, Tr::tr("C4 plantado")});
    for (const PlacedProp& placed : propsIn(m_mission.field()).all())
        if (placed.prop != Prop::Dog)
            sights.push_back({placed.cell, textOf(placed)});
    return sights;
}

bool BaseSurroundings::isGoal(Cell cell) const
{
    const Piece piece = m_mission.board().pieceAt(cell, m_mission.state().situation);
    return piece == Piece::Key || piece == Piece::C4 || isExit(piece);
}

QString BaseSurroundings::cellText(Cell cell) const
{
    QStringList parts;
    if (cell == playerCell())
        parts << displayName(Piece::Snake);
    for (const std::vector<Sight>& sights : {enemies(), things()})
        for (const Sight& sight : sights)
            if (sight.cell == cell)
                parts << sight.text;
    if (parts.isEmpty())
        parts << displayName(m_mission.board().pieceAt(cell, m_mission.state().situation));
    if (std::ranges::count(m_mission.dangerousCells(m_isPlanting()), cell) > 0)
        parts << Tr::tr("Acá te verían");
    return parts.join(". ") + '.';
}

QString BaseSurroundings::nearbyText() const
{
    constexpr int reach = 5;
    constexpr std::size_t mostOfAKind = 4;
    const auto stepsTo = [this](const Sight& sight) { return stepsBetween(sight.cell, playerCell()); };
    // What Snake is after, and who is after him, are worth telling however far they are.
    std::vector<Sight> sought;
    std::vector<Sight> others;
    for (const Sight& thing : things()) {
        if (isGoal(thing.cell))
            sought.push_back(thing);
        else if (stepsTo(thing) <= reach)
            others.push_back(thing);
    }

    QStringList sentences{objectiveOf(m_mission)()};
    for (std::vector<Sight> sights : {sought, enemies(), others}) {
        std::ranges::stable_sort(sights, {}, stepsTo);
        for (std::size_t i = 0; i < std::min(sights.size(), mostOfAKind); ++i)
            sentences << Tr::tr("%1: %2.").arg(sights[i].text, offsetText(sights[i].cell - playerCell()));
    }
    return sentences.join(' ');
}

QString BaseSurroundings::movesText() const
{
    if (m_mission.status() != Status::Playing)
        return turnSummary(m_mission)();
    QStringList safe;
    QStringList deadly;
    QStringList barred;
    const auto file = [&](Move move, const QString& name) {
        (refusalOf(m_mission.field(), move)                           ? barred
         : leadsToCapture(m_mission.board(), m_mission.state(), move) ? deadly
                                                                      : safe)
            << name;
    };
    for (const Direction direction : allDirections)
        file({direction, m_isPlanting()}, wayName(direction));
    if (m_mission.field().isSnakeHidden())
        //: In a list of moves, among directions.
        file(waitMove, Tr::tr("esperar"));

    QStringList sentences{safe.isEmpty() ? Tr::tr("Ningún paso es seguro.")
                                         : Tr::tr("Sin peligro: %1.").arg(listOf(safe))};
    //: %1 lists the moves that would get Snake caught, such as "up and left".
    if (!deadly.isEmpty())
        sentences << Tr::tr("Peligro: %1.").arg(listOf(deadly));
    //: %1 lists the moves that cannot be made, such as "up and left".
    if (!barred.isEmpty())
        sentences << Tr::tr("No se puede: %1.").arg(listOf(barred));
    return sentences.join(' ');
}

} // namespace puertas::snake
