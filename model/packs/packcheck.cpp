#include "model/packs/packcheck.h"

#include "model/packs/texts.h"
#include "model/rules/campaign/itinerary.h"

#include <set>

namespace puertas::packs {
namespace {

/// The first chapter that stays shut to a player who wins every level that opens, with all its stars.
const Chapter* firstShutChapter(const Pack& pack)
{
    std::vector<bool> isWon(pack.size());
    for (int stars = 0, before = -1; std::exchange(before, stars) != stars;) {
        for (int index = 0, left = 0; index < pack.size(); ++index) {
            const PackEntry& entry = pack.entries[index];
            const Chapter* chapter = pack.chapterAt(index);
            if (!isWon[index] && isWithinReach(left, pack.openAtOnce) &&
                (!chapter || chapter->stars <= stars)) {
                isWon[index] = true;
                stars += mostStarsOf(entry.level());
            }
            left += isWon[index] || entry.isOptional ? 0 : 1;
        }
    }
    const auto shut = std::find(isWon.begin(), isWon.end(), false);
    return shut == isWon.end() ? nullptr : pack.chapterAt(int(shut - isWon.begin()));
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
