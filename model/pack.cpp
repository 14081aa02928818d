#include "model/pack.h"

#include "model/core/tr.h"
#include "model/rules/core/limits.h"

#include <atomic>
#include <list>

namespace puertas {
namespace {

/// How many chapters begin at a level or before it. The last of them holds it.
int chaptersUpTo(const Pack& pack, int index)
{
    return int(std::ranges::upper_bound(pack.chapters, index, {}, &Chapter::start) - pack.chapters.begin());
}

void shiftChapters(Pack& pack, int first, int by)
{
    for (auto chapter = pack.chapters.begin() + first; chapter != pack.chapters.end(); ++chapter)
        chapter->start += by;
}

void dropIfSpent(Pack& pack, int chapter)
{
    if (chapter >= 0 && pack.chapters[chapter].unknownKeys.isEmpty() &&
        pack.endOf(pack.chapters[chapter]) == pack.chapters[chapter].start)
        pack.chapters.erase(pack.chapters.begin() + chapter);
}

/// Unless their names differ, or one has something that could displace the other's.
void joinWithNext(std::vector<Chapter>& chapters, int index)
{
    if (index < 0 || index + 1 >= std::ssize(chapters))
        return;
    Chapter& first = chapters[index];
    Chapter& next = chapters[index + 1];
    if (first.name != next.name || (!first.isBare() && !next.isBare()))
        return;
    next.start = first.start;
    chapters.erase(chapters.begin() + index + (first.isBare() ? 0 : 1));
}

} // namespace

PackEntry::PackEntry(Level level) : shared(std::make_shared<const Level>(std::move(level)))
{
    static std::atomic<quint64> lastHandle = 0;
    handle = ++lastHandle;
}

bool PackEntry::operator==(const PackEntry& other) const
{
    return story == other.story && isOptional == other.isOptional && pin == other.pin &&
           recordName == other.recordName && (shared == other.shared || level() == other.level());
}

const Chapter* Pack::chapterAt(int index) const
{
    const int count = chaptersUpTo(*this, index);
    return count > 0 ? &chapters[count - 1] : nullptr;
}

Chapter* Pack::chapterAt(int index)
{
    return const_cast<Chapter*>(std::as_const(*this).chapterAt(index));
}

int Pack::endOf(const Chapter& chapter) const
{
    return &chapter == &chapters.back() ? size() : (&chapter + 1)->start;
}

bool Pack::beginsChapter(int index) const
{
    return chapterAt(index) && chapterAt(index)->start == index;
}

bool Pack::endsChapter(int index) const
{
    return chapterAt(index) && endOf(*chapterAt(index)) == index + 1;
}

void Pack::insert(int index, PackEntry entry)
{
    shiftChapters(*this, index > 0 ? chaptersUpTo(*this, index - 1) : std::min(1, chaptersUpTo(*this, 0)), 1);
    entries.insert(entries.begin() + index, std::move(entry));
}

void Pack::remove(int index)
{
    const int later = chaptersUpTo(*this, index);
    shiftChapters(*this, later, -1);
    entries.erase(entries.begin() + index);
    dropIfSpent(*this, later - 1);
}

void Pack::move(int from, int to)
{
    const int later = chaptersUpTo(*this, from);
    shiftChapters(*this, chaptersUpTo(*this, to), 1);
    shiftChapters(*this, later, -1);
    const std::vector<PackEntry> before = entries;
    entries.erase(entries.begin() + from);
    entries.insert(entries.begin() + to, before[from]);
    restorePins(before);
    dropIfSpent(*this, later - 1);
}

void Pack::restorePins(const std::vector<PackEntry>& before)
{
    for (const bool isOptional : {false, true}) {
        auto next = entries.begin();
        for (const PackEntry& old : before) {
            if (old.isOptional != isOptional)
                continue;
            next = std::ranges::find(next, entries.end(), isOptional, &PackEntry::isOptional);
            next++->pin = old.pin;
        }
    }
}

void Pack::nameChapterFrom(int index, const QString& name)
{
    if ((chapterAt(index) ? chapterAt(index)->name : QString()) == name)
        return;
    if (!beginsChapter(index))
        chapters.insert(chapters.begin() + chaptersUpTo(*this, index), {{}, index});
    const int named = chaptersUpTo(*this, index) - 1;
    chapters[named].name = name;
    joinWithNext(chapters, named);
    joinWithNext(chapters, named - 1);
    if (named == 0 && name.isEmpty() && chapters.front().isBare())
        chapters.erase(chapters.begin());
}

void Pack::takeHandlesFrom(const Pack& earlier)
{
    std::list unclaimed(earlier.entries.begin(), earlier.entries.end());
    std::vector<PackEntry*> strangers;
    for (PackEntry& entry : entries)
        if (unclaimed.remove_if([&](const PackEntry& old) { return old.handle == entry.handle; }) == 0)
            strangers.push_back(&entry);
    for (PackEntry* entry : strangers) {
        if (const auto same = std::ranges::find(unclaimed, *entry); same != unclaimed.end()) {
            entry->handle = same->handle;
            unclaimed.erase(same);
        }
    }
}

std::optional<Failure> exceededLimit(const Pack& pack)
{
    //: %1 is the most levels that a pack may have.
    if (pack.size() > limits::packLevels)
        return Failure{Tr::tr("El límite de niveles de un paquete es %1.").arg(limits::packLevels)};
    //: %1 is the most chapters that a level pack may have.
    if (std::ssize(pack.chapters) > Pack::mostChapters)
        return Failure{Tr::tr("El límite de capítulos de un paquete es %1.").arg(Pack::mostChapters)};
    //: %1 is the most languages that a level pack may be translated into.
    if (pack.translations.size() > limits::packLanguages)
        return Failure{Tr::tr("El límite de idiomas de un paquete es %1.").arg(limits::packLanguages)};
    return exceededLimit(pack.skin);
}

std::vector<Level> levelsIn(const Work& work)
{
    const Pack* pack = std::get_if<Pack>(&work);
    if (!pack)
        return {std::get<Level>(work)};
    std::vector<Level> levels;
    std::ranges::transform(pack->entries, std::back_inserter(levels), &PackEntry::level);
    return levels;
}

Pack packOf(const Work& work)
{
    if (const auto* pack = std::get_if<Pack>(&work))
        return *pack;
    Pack pack;
    pack.info.name = infoOfWork(work).name;
    pack.info.author = infoOfWork(work).author;
    pack.insert(0, std::get<Level>(work));
    return pack;
}

const LevelInfo& infoOfWork(const Work& work)
{
    const Pack* pack = std::get_if<Pack>(&work);
    return pack ? pack->info : infoOf(std::get<Level>(work));
}

bool isSameKind(const Work& a, const Work& b)
{
    const Level* level = std::get_if<Level>(&a);
    return a.index() == b.index() && (!level || level->index() == std::get<Level>(b).index());
}

QString aboutLevel(int index, const QString& sentence)
{
    //: %1 is a level's number in a file, and %2 a whole sentence about that level.
    return Tr::tr("Nivel %1: %2").arg(index + 1).arg(sentence);
}

} // namespace puertas
