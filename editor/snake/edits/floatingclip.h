#pragma once

#include "editor/snake/edits/mapedits.h"

namespace puertas::editor {

/// Moves, turns and pastes areas of a map. It remembers what the last one landed on, so carrying that
/// area further uncovers it again instead of leaving a hole.
class FloatingClip {
public:
    // Each returns where the clip ends up.
    Area paste(Map& map, const Map& clip, Cell origin);
    Area move(Map& map, const Area& area, Cell offset);
    /// About its centre.
    Area turn(Map& map, const Area& area, Turn how);

private:
    /// Takes the area's content out of the map.
    Map lift(Map& map, const Area& area);

    Map m_beneath;
    Map m_clip;
};

} // namespace puertas::editor
