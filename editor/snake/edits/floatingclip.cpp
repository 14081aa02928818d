#include "editor/snake/edits/floatingclip.h"

namespace puertas::editor {

Area FloatingClip::paste(Map& map, const Map& clip, Cell origin)
{
    m_beneath = map;
    m_clip = clip;
    return stamp(map, clip, origin);
}

Area FloatingClip::move(Map& map, const Area& area, Cell offset)
{
    if (offset == Cell())
        return area;
    const Map clip = lift(map, area);
    return paste(map, clip, area.origin + offset);
}

Area FloatingClip::turn(Map& map, const Area& area, Turn how)
{
    Map clip = lift(map, area);
    editor::turn(clip, how);
    const Cell shift{(area.width - clip.pieces.width()) / 2, (area.height - clip.pieces.height()) / 2};
    return paste(map, clip, area.origin + shift);
}

Map FloatingClip::lift(Map& map, const Area& area)
{
    // What is remembered holds only if laying it on this area gives exactly this map.
    if (Map relaid = m_beneath;
        m_clip.pieces.width() > 0 && stamp(relaid, m_clip, area.origin) == area && relaid == map) {
        map = m_beneath;
        return m_clip;
    }
    Map clip = clipOf(map, area);
    paint(map, area.cells(), Piece::Floor);
    return clip;
}

} // namespace puertas::editor
