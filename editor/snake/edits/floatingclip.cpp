#include "editor/snake/edits/floatingclip.h"

#include "editor/snake/edits/propedits.h"

namespace puertas::editor {

Area FloatingClip::paste(Map& map, Map clip, Cell origin)
{
    dropDangling(clip.props);
    setApart(clip.props, map.props);
    return lay(map, clip, origin);
}

Area FloatingClip::lay(Map& map, const Map& clip, Cell origin)
{
    m_beneath = map;
    m_clip = clip;
    Props before = map.props;
    joinProps(before, clip.props);
    const Area area = stamp(map, clip, origin);
    dropDangling(map.props, before);
    m_laid = {map, area};
    return area;
}

Area FloatingClip::move(Map& map, const Area& area, Cell offset)
{
    if (offset == Cell())
        return area;
    const Map clip = lift(map, area);
    return lay(map, clip, area.origin + offset);
}

Area FloatingClip::turn(Map& map, const Area& area, Turn how)
{
    Map clip = lift(map, area);
    editor::turn(clip, how);
    const Cell shift{(area.width - clip.pieces.width()) / 2, (area.height - clip.pieces.height()) / 2};
    return lay(map, clip, area.origin + shift);
}

Map FloatingClip::lift(Map& map, const Area& area)
{
    if (m_laid && m_laid->first == map && m_laid->second == area) {
        map = m_beneath;
        return m_clip;
    }
    Map clip = clipOf(map, area);
    clear(map, area);
    return clip;
}

} // namespace puertas::editor
