#include "editor/pack/look/pictureedits.h"

#include "resources/drawing/sprites.h"

namespace puertas::editor {

QString putPicture(Pack& pack, QString stem, const PackPicture& picture)
{
    if (stem.isEmpty()) {
        // Not a number, or a level copied from another pack would show whatever picture had it here.
        stem = "own-" + picture.digest().left(8);
        while (pack.skin.pictures.value(stem, picture) != picture)
            stem += '_';
    }
    pack.skin.pictures.insert(stem, picture);
    pack.skin.drawings.remove(stem);
    return stem;
}

void removePicture(Pack& pack, const QString& stem)
{
    pack.skin.pictures.remove(stem);
    pack.skin.drawings.remove(stem);
    if (sprites::exists(sprites::named(stem)))
        return;
    const auto removeFrom = [&](Story& story) {
        for (Dialogue* dialogue : {&story.before, &story.after})
            for (Speech& speech : *dialogue)
                if (speech.portrait == stem)
                    speech.portrait.clear();
    };
    for (Chapter& chapter : pack.chapters)
        removeFrom(chapter.story);
    for (PackEntry& entry : pack.entries) {
        removeFrom(entry.story);
        Level level = entry.level();
        if (std::erase_if(infoOf(level).decoration,
                          [&](const Ornament& each) { return each.picture == stem; }) > 0)
            entry.shared = std::make_shared<const Level>(std::move(level));
    }
}

} // namespace puertas::editor
