#pragma once

#include "editor/canvas/tool.h"
#include "editor/tower/edits/hits.h"
#include "model/core/tr.h"

namespace puertas::editor {

/// Removes the doors between a gesture's ends.
class DoorEraserTool final : public Tool {
public:
    using Tool::Tool;

    QString hint() const override
    {
        return Tr::tr("Hacé clic en una puerta, o arrastrá sobre varias, para borrarlas.");
    }

    void drag(const Gesture& gesture) override
    {
        document().preview<Tower>([&](Tower& tower) {
            removeDoors(tower, doorsBetween(tower, gesture.from, gesture.to));
            return Selection();
        });
    }

    void finish(const Gesture&) override
    {
        document().commit([] { return Tr::tr("Borrar"); });
    }
};

} // namespace puertas::editor
