#include "editor/tower/towereditor.h"

#include "editor/tower/analysis/trails.h"
#include "editor/tower/edits/completion.h"
#include "editor/tower/edits/flooredits.h"
#include "editor/tower/tools/arrangetool.h"
#include "editor/tower/tools/doorerasertool.h"
#include "editor/tower/tools/linktool.h"
#include "editor/tower/tools/placetool.h"
#include "model/core/qtbridge.h"
#include "model/rules/core/overloaded.h"

namespace puertas::editor {
namespace {

QString purposeOf(const Placeable& thing)
{
    return std::visit(
        Overloaded{
            [](DoorKind kind) {
                return kind == DoorKind::Gold
                           ? TowerEditor::tr("Gana quien entra primero. Va en el último piso.")
                           : TowerEditor::tr("Lleva a otra de su piso o de más abajo.");
            },
            [](tower::Player) { return TowerEditor::tr("Su largada, en el piso de arriba."); },
            [](const tower::Loot& loot) {
                const auto* item = std::get_if<tower::Item>(&loot);
                return item ? explanation(*item) : TowerEditor::tr("Se sortea en cada carrera.");
            },
            [](tower::Fitting fitting) { return explanation(fitting); },
            [](LeverPart part) {
                return part == LeverPart::Handle
                           ? explanation(tower::Trick::Pull)
                           : TowerEditor::tr(
                                 "Marca las dos puertas que cambia la palanca de abajo. Los jugadores no lo ven.");
            },
        },
        thing);
}

Result<Selection> shiftFloor(Tower& tower, int floor, int by)
{
    const int to = std::clamp(floor + by, 0, tower.lastFloor());
    moveFloor(tower, floor, to);
    return Selection(FloorRef{to});
}

} // namespace

TowerEditor::TowerEditor(Document& document)
    : LevelEditor(document), m_analysis(document), m_scene(document, m_analysis), m_canvas(m_scene),
      m_properties(document), m_report(document, m_analysis)
{
    connect(&m_report, &TowerReport::routesToggled, &m_scene.routes(), &RouteLayer::showRoutes);
    connect(&m_report, &TowerReport::unreachedToggled, &m_scene.routes(), &RouteLayer::showUnreached);
    connect(&m_report, &TowerReport::draughtsToggled, &m_scene.routes(), &RouteLayer::showDraughts);
    addTools();
    addDecorateTool();
    addCommands();
}

void TowerEditor::removeSelection()
{
    document().edit<Tower>([] { return tr("Borrar"); },
                           [this](Tower& tower) {
                               removePart(tower, document().selection());
                               return Selection();
                           });
}

void TowerEditor::duplicate()
{
    document().edit<Tower>([] { return tr("Duplicar"); },
                           [this](Tower& tower) {
                               const Doors* doors = document().selected<Doors>();
                               const int cell = doors ? tower.door(*doors->begin()).middle() : 0;
                               return selectedClip().pasteInto(tower, *floorOf(document().selection()), cell);
                           });
}

void TowerEditor::selectAll()
{
    const std::vector<DoorRef> all = document().as<Tower>().allDoors();
    document().select(selectionOf({all.begin(), all.end()}));
}

bool TowerEditor::paste(const QMimeData& data)
{
    const std::optional<TowerClip> clip = TowerClip::from(data);
    if (!clip)
        return false;
    document().edit<Tower>([] { return tr("Pegar"); },
                           [&](Tower& tower) {
                               const Spot spot = tower.floors.empty()
                                                     ? Spot{-1, 0}
                                                     : nearestSpot(tower, m_scene.pointer().position());
                               return clip->pasteInto(tower, spot.floor, spot.cell);
                           });
    return true;
}

std::vector<marks::Trail> TowerEditor::trailsOf(const Replay& replay) const
{
    const auto* recording = std::get_if<tower::Recording>(&replay);
    return recording ? trailsOfRace(*recording) : std::vector<marks::Trail>();
}

Selection TowerEditor::selectionAt(const Place& place) const
{
    if (const auto* door = std::get_if<DoorRef>(&place))
        return Doors{*door};
    if (const auto* floor = std::get_if<FloorRef>(&place))
        return *floor;
    return {};
}

void TowerEditor::addTools()
{
    std::vector<Placeable> things{DoorKind::Plain, DoorKind::Gold, tower::Mario, tower::Luigi};
    std::ranges::copy(everyLoot(), std::back_inserter(things));
    things.insert(things.end(), {tower::Fitting::Iron, tower::Fitting::Key, tower::Fitting::Padlock,
                                 LeverPart::Handle, LeverPart::Wire});
    for (const Placeable& thing : things)
        addToPalette(
            pictureOf(thing), [thing] { return nameOf(thing); }, [thing] { return purposeOf(thing); });
    palette().setCurrentRow(0);

    const auto chosen = [this, things] { return things[std::max(0, palette().currentRow())]; };
    addTool({"selectTool", [] { return tr("&Seleccionar"); }, Qt::Key_S, "tool-select.png"},
            std::make_unique<ArrangeTool>(document()));
    QAction* place = addTool({"placeTool", [] { return tr("&Poner"); }, Qt::Key_B, "tool-door.png"},
                             std::make_unique<PlaceTool>(document(), chosen));
    //: A tool that makes one door lead to another.
    addTool({"linkTool", [] { return tr("&Unir puertas"); }, Qt::Key_L, "tool-link.png"},
            std::make_unique<LinkTool>(document()))
        ->setPriority(QAction::HighPriority);
    addTool({"eraserTool", [] { return tr("&Goma"); }, Qt::Key_E, "tool-eraser.png"},
            std::make_unique<DoorEraserTool>(document()));
    use(place);
    connect(&palette(), &Palette::chosen, &m_canvas, [this, place] { use(place); });
}

void TowerEditor::addFloorCommand(const ActionSpec& spec,
                                  const std::function<Result<Selection>(Tower&, int)>& change)
{
    addCommand(spec, [this, change, text = spec.text] {
        document().edit<Tower>([text] { return text().remove('&'); },
                               [&](Tower& tower) -> Result<Selection> {
                                   if (const auto floor = floorOf(document().selection()))
                                       return change(tower, *floor);
                                   if (const auto spot = spotUnder(tower, m_scene.pointer().position());
                                       spot && m_scene.pointer().isShown())
                                       return change(tower, spot->floor);
                                   return Failure{
                                       tr("Primero elegí un piso, con la herramienta Seleccionar.")};
                               });
    });
}

void TowerEditor::addCommands()
{
    addCommand({"addFloor", [] { return tr("&Agregar un piso"); }, Qt::Key_A, "floor-add.png"},
               [this] { addFloor(); });
    addFloorCommand(
        {"removeFloor", [] { return tr("&Quitar el piso"); }, Qt::SHIFT | Qt::Key_A, "floor-remove.png"},
        [](Tower& tower, int floor) {
            removeFloor(tower, floor);
            return Selection();
        });
    addFloorCommand({"raiseFloor", [] { return tr("&Subir el piso"); }, Qt::ALT | Qt::Key_Up, "floor-up.png"},
                    [](Tower& tower, int floor) { return shiftFloor(tower, floor, -1); });
    addFloorCommand(
        {"lowerFloor", [] { return tr("&Bajar el piso"); }, Qt::ALT | Qt::Key_Down, "floor-down.png"},
        [](Tower& tower, int floor) { return shiftFloor(tower, floor, 1); });
    addFloorCommand(
        {"fillFloor", [] { return tr("&Llenar el piso de puertas"); }, Qt::Key_F, "floor-fill.png"},
        [](Tower& tower, int floor) {
            fillFloor(tower, floor);
            return Selection(FloorRef{floor});
        });
    //: Links the doors that are left, so that the tower can be played.
    addCommand({"complete", [] { return tr("&Completar"); }, Qt::Key_C, "action-complete.png"}, [this] {
        completeTower();
    })->setPriority(QAction::HighPriority);
}

void TowerEditor::addFloor()
{
    document().edit<Tower>([] { return tr("Agregar un piso"); },
                           [this](Tower& tower) {
                               const int above = floorOf(document().selection()).value_or(tower.lastFloor());
                               insertFloor(tower, above + 1,
                                           above < 0 ? usualFloorWidth : tower.floors[above].width);
                               return Selection(FloorRef{above + 1});
                           });
}

void TowerEditor::completeTower()
{
    if (!hasErrors(document().problems()))
        return m_canvas.announce(tr("La torre ya está completa."));
    //: A verb, as a step of the undo history: a tower's missing doors and links were added.
    document().edit<Tower>([] { return tr("Completar"); },
                           [](Tower& tower) {
                               complete(tower, freshSeed());
                               return Selection();
                           });
    if (hasErrors(document().problems()))
        m_canvas.announce(tr("Quedan problemas que no se arreglan sin cambiar lo que hiciste vos."));
}

} // namespace puertas::editor
