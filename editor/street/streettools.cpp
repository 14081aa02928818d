#include "editor/street/streettools.h"

#include "editor/street/streethits.h"
#include "model/core/tr.h"
#include "model/rules/core/overloaded.h"
#include "resources/drawing/streetgeometry.h"

namespace puertas::editor {

namespace {

using StreetEdit = Result<Selection>;

StreetEdit selectingHouse(const Street& street, int house, const std::optional<Failure>& failure = {})
{
    return failure ? StreetEdit(*failure)
                   : Selection(Area{street.cells.area().nearestTo(street.doorstepOf(street.houses[house]))});
}

Area areaDragged(const Street& street, const Gesture& gesture)
{
    return Area::between(cellFor(street, gesture.from), cellFor(street, gesture.to));
}

StreetEdit eraseFromStreet(Street& street, const Gesture& gesture)
{
    if (const std::optional<FaceRef> face = faceUnder(street, gesture.from))
        return selectingHouse(street, face->house, removeFace(street, *face));
    clear(street, areaDragged(street, gesture));
    return Selection();
}

StreetEdit placeOnStreet(Street& street, const StreetThing& thing, const Gesture& gesture)
{
    const Cell cell = street.cells.area().nearestTo(cellAt(street, gesture.to));
    const auto house = [&](halloween::HouseSpec spec) {
        spec.x = cell.x;
        put(street, spec);
        return StreetEdit(Area{street.doorstepOf(spec)});
    };
    const auto ground = [&](halloween::Ground kind) {
        for (const Cell each :
             (kind == halloween::Ground::Obstacle ? areaDragged(street, gesture) : Area{cell}).cells())
            put(street, each, kind);
        return StreetEdit(Selection());
    };
    const auto room = [&](halloween::ChangingRoom spec) {
        spec.at = cell;
        put(street, spec);
        return StreetEdit(Area{cell});
    };
    const auto face = [&](halloween::ResidentId resident) -> StreetEdit {
        const std::optional<FaceRef> place = placeUnder(street, gesture.to);
        if (!place)
            return Failure{Tr::tr("Un habitante va en una casa, o en su cartel.")};
        insertFace(street, *place, resident);
        return selectingHouse(street, place->house);
    };
    return std::visit(Overloaded{house, ground, room, face}, thing);
}

} // namespace

QString StreetArrangeTool::hint() const
{
    return Tr::tr("Arrastrá casas, obstáculos, probadores, chicos o las caras de un cartel.");
}

void StreetArrangeTool::drag(const Gesture& gesture)
{
    document().preview<Street>([&](Street& street) {
        return gesture.erases ? eraseFromStreet(street, gesture) : arrange(street, gesture);
    });
}

void StreetArrangeTool::finish(const Gesture& gesture)
{
    document().commit([erases = gesture.erases] { return erases ? Tr::tr("Borrar") : Tr::tr("Mover"); });
}

Result<Selection> StreetArrangeTool::arrange(Street& street, const Gesture& gesture) const
{
    if (const std::optional<FaceRef> face = faceUnder(street, gesture.from)) {
        const FaceRef to = placeUnder(street, gesture.to).value_or(*face);
        return selectingHouse(street, to.house, moveFace(street, *face, to));
    }

    const Cell offset = cellAt(street, gesture.to) - cellAt(street, gesture.from);
    if (const Area* selected = document().selected<Area>();
        selected && offset != Cell() && selected->contains(cellFor(street, gesture.from)))
        return Selection(move(street, *selected, offset));
    if (const std::optional<Cell> thing = thingUnder(street, gesture.from))
        return Selection(move(street, {*thing}, offset));
    return offset == Cell() ? Selection() : Selection(areaDragged(street, gesture));
}

QString StreetPlaceTool::hint() const
{
    return Tr::tr("Hacé clic para poner, y arrastrá lo que ya está. El clic derecho borra.");
}

bool StreetPlaceTool::places(const Gesture& gesture) const
{
    const Street& street = document().as<Street>();
    if (std::holds_alternative<halloween::ResidentId>(m_chosen().thing) && houseUnder(street, gesture.from))
        return !gesture.erases && (gesture.from == gesture.to || !faceUnder(street, gesture.from));
    return !gesture.erases && !thingUnder(street, gesture.from);
}

void StreetPlaceTool::drag(const Gesture& gesture)
{
    if (places(gesture))
        document().preview<Street>(
            [&](Street& street) { return placeOnStreet(street, m_chosen().thing, gesture); });
    else
        StreetArrangeTool::drag(gesture);
}

void StreetPlaceTool::finish(const Gesture& gesture)
{
    //: A step of the undo history. %1 is what was put on the level, such as Wall or Door.
    if (places(gesture))
        document().commit([name = m_chosen().name] { return Tr::tr("Poner «%1»").arg(name()); });
    else
        StreetArrangeTool::finish(gesture);
}

QString StreetEraserTool::hint() const
{
    return Tr::tr("Hacé clic en algo, o arrastrá sobre una zona, para borrarlo.");
}

void StreetEraserTool::drag(const Gesture& gesture)
{
    document().preview<Street>([&](Street& street) { return eraseFromStreet(street, gesture); });
}

void StreetEraserTool::finish(const Gesture&)
{
    document().commit([] { return Tr::tr("Borrar"); });
}

} // namespace puertas::editor
