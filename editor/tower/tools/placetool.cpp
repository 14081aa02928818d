#include "editor/tower/tools/placetool.h"

#include "editor/canvas/marks.h"
#include "editor/tower/edits/trickedits.h"
#include "model/core/tr.h"
#include "model/rules/core/overloaded.h"
#include "resources/drawing/towerpainting.h"

namespace puertas::editor {
namespace {

Result<Selection> placeDoor(Tower& tower, DoorKind kind, const Gesture& gesture)
{
    const Spot spot = nearestSpot(tower, gesture.to);
    const auto existing = doorUnder(tower, kind == DoorKind::Gold ? gesture.to : gesture.from);
    if (existing && kind == DoorKind::Plain && gesture.from != gesture.to)
        return moveDoors(tower, {*existing}, shiftBetween(tower, gesture.from, gesture.to));

    Result<Selection> placed = existing ? Selection(Doors{*existing}) : addDoor(tower, spot.floor, spot.cell);
    if (placed && kind == DoorKind::Gold)
        makeGold(tower, *std::get<Doors>(*placed).begin());
    return placed;
}

} // namespace

std::vector<tower::Loot> everyLoot()
{
    const auto items = tower::itemNames.values();
    std::vector<tower::Loot> loots(items.begin(), items.end());
    loots.emplace_back(tower::RandomItem());
    return loots;
}

QString nameOf(const tower::Loot& loot)
{
    return std::visit(Overloaded{
                          //: A door hides no item.
                          [](std::monostate) { return Tr::tr("Ninguno"); },
                          [](tower::Item item) { return displayName(item); },
                          [](tower::RandomItem) { return Tr::tr("Ítem al azar"); },
                      },
                      loot);
}

QString nameOf(const Placeable& thing)
{
    return std::visit(
        Overloaded{
            [](DoorKind kind) { return kind == DoorKind::Gold ? Tr::tr("Puerta dorada") : Tr::tr("Puerta"); },
            [](tower::Player player) { return displayName(player); },
            [](const tower::Loot& loot) { return nameOf(loot); },
            [](tower::Fitting fitting) { return displayName(fitting); },
            [](LeverPart part) {
                //: A noun: the wire that joins a lever to a door of a tower.
                return part == LeverPart::Handle ? displayName(tower::Trick::Pull) : Tr::tr("Cable");
            },
        },
        thing);
}

QString pictureOf(const Placeable& thing)
{
    return std::visit(
        Overloaded{
            [](DoorKind kind) { return tower::classicLeafSprite(kind == DoorKind::Gold); },
            [](tower::Player player) -> QString { return tower::portraitOf(player); },
            [](const tower::Loot& loot) { return tower::spriteOf(loot); },
            [](tower::Fitting fitting) {
                return fitting == tower::Fitting::Key ? QString("tower-key.png") : tower::spriteOf(fitting);
            },
            [](LeverPart part) {
                return part == LeverPart::Handle ? tower::leverSprite(false) : QString("cog.png");
            },
        },
        thing);
}

QString PlaceTool::hint() const
{
    return std::visit(
        Overloaded{
            [](DoorKind kind) {
                return kind == DoorKind::Gold
                           ? Tr::tr("Hacé clic en el último piso, o en una de sus puertas.")
                           : Tr::tr(
                                 "Hacé clic en un piso para agregar una puerta, o arrastrá una para moverla.");
            },
            [](tower::Player) { return Tr::tr("Hacé clic en el piso de arriba para poner ahí su largada."); },
            [](const tower::Loot&) {
                return Tr::tr("Hacé clic en una puerta para esconder el ítem. El clic derecho lo quita.");
            },
            [](tower::Fitting) {
                return Tr::tr("Hacé clic en una puerta para ponérselo. El clic derecho lo quita.");
            },
            [](LeverPart part) {
                return part == LeverPart::Handle
                           ? Tr::tr(
                                 "Hacé clic en un piso: se cablea sola con el de arriba. El clic derecho la quita.")
                           : Tr::tr("Hacé clic en una puerta para ponérselo. El clic derecho lo quita.");
            },
        },
        m_choice());
}

void PlaceTool::drag(const Gesture& gesture)
{
    if (!spotUnder(document().as<Tower>(), gesture.from))
        return;
    document().preview<Tower>(
        [&](Tower& tower) { return gesture.erases ? erase(tower, gesture.to) : place(tower, gesture); });
}

void PlaceTool::finish(const Gesture& gesture)
{
    document().commit([erases = gesture.erases, thing = m_choice()] {
        return erases ? Tr::tr("Borrar") : Tr::tr("Poner «%1»").arg(nameOf(thing));
    });
}

void PlaceTool::paintHover(QPainter& painter, QPointF pointer) const
{
    if (const QRectF box = hoverArea(pointer); !box.isEmpty())
        marks::paintGhost(painter, pictureOf(m_choice()), box);
}

QRectF PlaceTool::hoverArea(QPointF pointer) const
{
    const Tower& tower = document().as<Tower>();
    const std::optional<Spot> spot = spotUnder(tower, pointer);
    const Placeable thing = m_choice();
    if (!spot || (thing == Placeable(DoorKind::Plain) && doorUnder(tower, pointer)))
        return {};
    const int floor = std::holds_alternative<tower::Player>(thing) ? 0 : spot->floor;
    const QSizeF size =
        QSizeF(tower::doorWidth * tower::cellWidth, tower::doorHeight) /
        (std::holds_alternative<tower::Loot>(thing) || std::holds_alternative<LeverPart>(thing) ? 2 : 1);
    const QPointF foot = tower::standingPoint(tower, floor, tower::cellAt(tower, floor, pointer));
    return {foot - QPointF(size.width() / 2, size.height()), size};
}

Result<Selection> PlaceTool::place(Tower& tower, const Gesture& gesture) const
{
    const auto door = [&](DoorKind kind) { return placeDoor(tower, kind, gesture); };
    const auto start = [&](tower::Player player) -> Result<Selection> {
        moveStart(tower, player, tower::cellAt(tower, 0, gesture.to));
        return Selection();
    };
    const auto hide = [&](const tower::Loot& loot) -> Result<Selection> {
        const std::optional<DoorRef> ref = doorUnder(tower, gesture.to);
        if (!ref)
            return Failure{Tr::tr("Los ítems se esconden en una puerta.")};
        tower.door(*ref).loot = loot;
        return Selection(Doors{*ref});
    };
    const auto onDoor = [&](const auto& change) -> Result<Selection> {
        const std::optional<DoorRef> ref = doorUnder(tower, gesture.to);
        if (!ref || tower.door(*ref).gold)
            return Failure{Tr::tr("Esto va en una puerta que no sea la dorada.")};
        change(*ref);
        return Selection(Doors{*ref});
    };
    const auto fit = [&](tower::Fitting fitting) {
        return onDoor([&](DoorRef ref) { tower.door(ref).fitting = fitting; });
    };
    const auto rig = [&](LeverPart part) {
        return part == LeverPart::Handle ? putLever(tower, nearestSpot(tower, gesture.to))
                                         : onDoor([&](DoorRef ref) { wire(tower, ref); });
    };
    return std::visit(Overloaded{door, start, hide, fit, rig}, m_choice());
}

Selection PlaceTool::erase(Tower& tower, QPointF point) const
{
    const Placeable thing = m_choice();
    if (thing == Placeable(LeverPart::Handle)) {
        removeLever(tower, nearestSpot(tower, point).floor);
    } else if (const auto ref = doorUnder(tower, point)) {
        if (std::holds_alternative<tower::Loot>(thing))
            tower.door(*ref).loot = {};
        else if (std::holds_alternative<tower::Fitting>(thing))
            tower.door(*ref).fitting = tower::Fitting::None;
        else if (thing == Placeable(LeverPart::Wire))
            tower.door(*ref).isWired = false;
        else
            removeDoors(tower, {*ref});
    }
    return {};
}

} // namespace puertas::editor
