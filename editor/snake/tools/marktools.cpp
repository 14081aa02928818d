#include "editor/snake/tools/marktools.h"

#include "editor/snake/edits/mapedits.h"
#include "editor/snake/edits/markedits.h"
#include "model/core/tr.h"
#include "resources/drawing/mappainting.h"

namespace puertas::editor {

QString MarkTool::hint() const
{
    return Tr::tr(
        "Hacé clic en una pieza o una celda que haya que usar para ganar. Con Mayús marcás un señuelo.");
}

void MarkTool::finish(const Gesture& gesture)
{
    const Cell cell = snake::cellAt(gesture.to);
    if (!document().as<Map>().pieces.contains(cell))
        return;
    //: A step of the undo history: a cell was marked as one to use or a decoy, or unmarked.
    document().edit<Map>([] { return Tr::tr("Marcar"); },
                         [&](Map& map) {
                             if (gesture.erases)
                                 unmark(map.intent, [cell](Cell marked) { return marked == cell; });
                             else
                                 (gesture.shifted ? toggleDecoy : toggleMustUse)(map.intent, cell);
                         });
}

QString LockTool::hint() const
{
    return Tr::tr(
        "Arrastrá sobre una zona para que las sugerencias no la toquen. El clic derecho la libera.");
}

void LockTool::drag(const Gesture& gesture)
{
    document().preview<Map>([&](Map& map) {
        const Cell to = map.pieces.area().nearestTo(snake::cellAt(gesture.to));
        if (gesture.erases)
            std::erase_if(map.intent.locked, [to](const Area& lock) { return lock.contains(to); });
        else
            map.intent.locked.push_back(
                Area::between(map.pieces.area().nearestTo(snake::cellAt(gesture.from)), to));
    });
}

void LockTool::finish(const Gesture& gesture)
{
    document().commit([erases = gesture.erases] {
        //: All: a step of the undo history: suggested edits may, or may not, touch a part of the map.
        return erases ? Tr::tr("Liberar una zona") : Tr::tr("Bloquear una zona");
    });
}

} // namespace puertas::editor
