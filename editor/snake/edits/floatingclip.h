#pragma once

#include "editor/snake/edits/mapedits.h"

namespace puertas::editor {

/// Moves, turns and pastes areas of a map. It remembers what the last one landed on, so carrying that
/// area further uncovers it again instead of leaving a hole.
class FloatingClip {
public:
    // Each returns where the clip ends up.
    /// The clip's circuits and ducts become new ones. In a move or a turn they keep their links to the rest.
    Area paste(Map& map, Map clip, Cell origin);
    Area move(Map& map, const Area& area, Cell offset);
    /// About its centre.
    Area turn(Map& map, const Area& area, Turn how);

private:
    /// Takes the area's content out of the map.
    Map lift(Map& map, const Area& area);
    Area lay(Map& map, const Map& clip, Cell origin);

    Map m_beneath;
    Map m_clip;
    std::optional<std::pair<Map, Area>> m_laid; ///< What is remembered holds only for this very map and area.
};

} // namespace puertas::editor
