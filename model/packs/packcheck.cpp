#include "model/packs/packcheck.h"

#include "model/packs/journey.h"
#include "model/packs/texts.h"

#include <set>

namespace puertas::packs {
namespace {

/// The first chapter that stays shut to a player who wins every level that opens, with all its stars.
const Chapter* firstShutChapter(const Pack& pack)
{
    if (std::ranges::none_of(pack.chapters, [](const Chapter& chapter) { return chapter.stars > 0; }))
        return nullptr;
    const Course course = courseOf(pack);
    DigestedOutline outline{}; // Its levels' keys are their indices.
    for (int index = 0; index < pack.size(); ++index)
        outline.levels.push_back({0, index});
    std::vector<std::optional<int>> stars(pack.size());
    for (std::vector<std::optional<int>> before; std::exchange(before, stars) != stars;) {
        const Itinerary itinerary(
            course, outline, [&](Digest index) { return stars[index]; }, std::span<const DigestedOutline>());
        for (int index = 0; index < pack.size(); ++index)
            if (itinerary.at(index).isOpen)
                stars[index] = mostStarsOf(pack.entries[index].level());
    }
    const auto shut = std::find(stars.begin(), stars.end(), std::nullopt);
    return shut == stars.end() ? nullptr : pack.chapterAt(int(shut - stars.begin()));
}

} // namespace

std::set<QString> picturesNamedIn(const Pack& pack)
{
    std::set<QString> names(pack.skin.drawings.begin(), pack.skin.drawings.end());
    const auto addPortraits = [&](const Story& story) {
        for (const Dialogue* dialogue : {&story.before, &story.after})
            for (const Speech& speech : *dialogue)
                names.insert(speech.portrait);
    };
    for (const Chapter& chapter : pack.chapters)
        addPortraits(chapter.story);
    for (const PackEntry& entry : pack.entries) {
        addPortraits(entry.story);
        for (const Ornament& ornament : infoOf(entry.level()).decoration)
            names.insert(ornament.picture);
    }
    names.erase(QString());
    return names;
}

Problems warningsOf(const Pack& pack, const QStringList& builtInPictures)
{
    Problems warnings;
    if (const Chapter* shut = firstShutChapter(pack))
        warnings.push_back({.code = ProblemCode::ChapterShut, .value = shut->name});
    for (const QString& name : picturesNamedIn(pack))
        if (!pack.skin.pictures.contains(name) && !builtInPictures.contains(name))
            warnings.push_back({.code = ProblemCode::MissingPicture, .value = name});
    const std::vector<PackText> texts = textsOf(pack);
    for (const auto& [language, table] : pack.translations.asKeyValueRange())
        for (const QString& source : coverageOf(texts, table).stale)
            warnings.push_back({.code = ProblemCode::StaleTranslation, .subject = language, .value = source});
    return warnings;
}

} // namespace puertas::packs
