#include "model/packs/transplant.h"

#include "model/packs/packcheck.h"
#include "model/packs/texts.h"

namespace puertas::packs {
namespace {

/// Of the source's, those that the newcomers use.
void bringBelongings(Pack& pack, const Pack& newcomers, const Pack& source)
{
    for (const QString& name : picturesNamedIn(newcomers))
        if (source.skin.pictures.contains(name) && !pack.skin.pictures.contains(name))
            pack.skin.pictures.insert(name, source.skin.pictures[name]);
    const std::vector<PackText> texts = textsOf(newcomers);
    for (const auto& [language, table] : source.translations.asKeyValueRange())
        for (const PackText& each : texts)
            if (table.contains(each.text) && !pack.translations.value(language).contains(each.text))
                pack.translations[language].insert(each.text, table[each.text]);
}

} // namespace

Pack takeLevel(const Pack& pack, int index)
{
    Pack alone;
    alone.entries = {pack.entries[index]};
    bringBelongings(alone, Pack(alone), pack);
    return alone;
}

int insertLevels(Pack& pack, int at, const Work& source)
{
    const Pack* other = std::get_if<Pack>(&source);
    if (!other) {
        pack.insert(at, std::get<Level>(source));
        return at + 1;
    }
    Pack newcomers;
    for (const PackEntry& entry : other->entries) {
        PackEntry& copy = newcomers.entries.emplace_back(entry.level());
        copy.story = entry.story;
        copy.isOptional = entry.isOptional;
        pack.insert(at++, copy);
    }
    bringBelongings(pack, newcomers, *other);
    return at;
}

} // namespace puertas::packs
