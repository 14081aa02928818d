#include "editor/pack/chart/chartedits.h"

#include "resources/drawing/chart.h"

namespace puertas::editor {

std::vector<ChartPart> partsOfChart(const Pack& pack)
{
    std::vector<ChartPart> parts;
    for (int level = 0; level < pack.size(); ++level) {
        if (pack.beginsChapter(level) && !pack.chapterAt(level)->name.isEmpty())
            parts.push_back({level, true});
        parts.push_back({level});
    }
    return parts;
}

QPointF placeOfPart(const Pack& pack, ChartPart part)
{
    const Chart chart(pack);
    for (const auto& [chapter, place] : chart.banners())
        if (part.isBanner && pack.chapters[chapter].start == part.level)
            return place;
    return chart.places()[part.level];
}

void movePart(Pack& pack, ChartPart part, QPointF place)
{
    const Chart chart(pack);
    for (int level = 0; PackEntry & entry : pack.entries)
        entry.pin = entry.pin.value_or(chart.pinAt(chart.places()[level++]));
    (part.isBanner ? pack.chapterAt(part.level)->pin : pack.entries[part.level].pin) = chart.pinAt(place);
}

void spreadLevels(Pack& pack)
{
    for (PackEntry& entry : pack.entries)
        entry.pin.reset();
    for (Chapter& chapter : pack.chapters)
        chapter.pin.reset();
}

void useDrawingAsChart(Pack& pack, const QString& stem)
{
    pack.skin.pictures.remove(Skin::chart);
    if (stem.isEmpty())
        pack.skin.drawings.remove(Skin::chart);
    else
        pack.skin.drawings[Skin::chart] = stem;
}

} // namespace puertas::editor
