#include "editor/tower/scene/towerscene.h"

#include "editor/tower/edits/hits.h"
#include "resources/drawing/towerpainting.h"

namespace puertas::editor {

TowerScene::TowerScene(Document& document, const TowerAnalysis& analysis)
    : LevelScene(document), m_routes(new RouteLayer(document, analysis))
{
    stack({new MasonryLayer(document), new DoorLayer(document), new SelectionLayer(*this),
           new LinkLayer(document, pointer()), m_routes});
}

QString TowerScene::describePointer() const
{
    if (const auto door = doorUnder(tower(), pointer().position())) {
        const tower::DoorSpec& spec = tower().floors[door->floor].doors[door->door];
        //: In the status bar. %1 is the number of a tower's floor; %2 is a door's number on it.
        QStringList parts{tr("Piso %1, puerta %2").arg(door->floor + 1).arg(door->door + 1)};
        if (spec.fitting != tower::Fitting::None)
            parts << displayName(spec.fitting);
        if (spec.isWired)
            parts << Tr::tr("Cable");
        const QString name = parts.join(", ");
        //: %1 is a door, such as "Floor 2, door 3". Gold agrees with "door".
        if (spec.gold)
            return tr("%1: dorada").arg(name);
        //: All: %1 is a door, such as "Floor 2, door 3"; %2 and %3 are the numbers of the floor and the door
        //: that it leads to.
        return spec.to
                   ? tr("%1: al piso %2, puerta %3").arg(name).arg(spec.to->floor + 1).arg(spec.to->door + 1)
                   : tr("%1: sin destino").arg(name);
    }
    const std::optional<Spot> spot = spotUnder(tower(), pointer().position());
    if (!spot || spot->cell < 0 || spot->cell >= tower().floors[spot->floor].width)
        return {};
    //: In the status bar. %1 is the number of a tower's floor; %2 is a position along it.
    const QString name = tr("Piso %1, celda %2").arg(spot->floor + 1).arg(spot->cell);
    return tower().floors[spot->floor].lever == tower::Lever{spot->cell}
               ? Tr::tr("%1: %2").arg(name, displayName(tower::Trick::Pull))
               : name;
}

QRectF TowerScene::bounds() const
{
    return tower::boundsOf(tower());
}

QRectF TowerScene::rectOf(const Place& place) const
{
    if (const auto* door = std::get_if<DoorRef>(&place))
        return tower::doorRect(document().as<Tower>(), *door);
    if (const auto* floor = std::get_if<FloorRef>(&place))
        return tower::platformRect(document().as<Tower>(), floor->floor);
    return {};
}

QRectF TowerScene::spotAt(QPointF point) const
{
    const Tower& settled = document().as<Tower>();
    QRectF column(0, tower::floorAt(point) * tower::storeyHeight, tower::cellWidth, tower::storeyHeight);
    if (!settled.floors.empty()) {
        const Spot spot = nearestSpot(settled, point);
        column.moveLeft(tower::standingPoint(settled, spot.floor, spot.cell).x() - tower::cellWidth / 2.0);
    }
    return column;
}

QRectF TowerScene::pointerFrame() const
{
    const std::optional<DoorRef> door = doorUnder(tower(), pointer().position());
    return door ? tower::doorRect(tower(), *door) : LevelScene::pointerFrame();
}

QList<QRectF> TowerScene::selectionFrames() const
{
    const Selection& selection = document().shown().selection;
    QList<QRectF> frames;
    if (const auto* floor = std::get_if<FloorRef>(&selection))
        frames << tower::platformRect(tower(), floor->floor)
                      .adjusted(0, tower::platformHeight - tower::storeyHeight, 0, 0);
    if (const auto* doors = std::get_if<Doors>(&selection))
        for (const DoorRef ref : *doors)
            frames << tower::doorRect(tower(), ref);
    return frames;
}

} // namespace puertas::editor
