#include "model/pack.h"

#include "model/core/tr.h"
#include "model/rules/core/limits.h"

#include <atomic>
#include <list>

namespace puertas {
namespace {

using Chapters = std::vector<Chapter>;

/// The chapter that holds a level, and how many of its levels come before that one.
std::pair<Chapters::iterator, int> findLevel(Chapters& chapters, int index)
{
    auto chapter = chapters.begin();
    for (; index >= chapter->size; ++chapter)
        index -= chapter->size;
    return {chapter, index};
}

void takeLevelFrom(Chapters& chapters, Chapters::iterator chapter)
{
    if (--chapter->size == 0 && chapter->unknownKeys.isEmpty())
        chapters.erase(chapter);
}

/// Unless their names differ, or one's unknown keys could displace the other's.
void joinWithNext(Chapters& chapters, int index)
{
    if (index < 0 || index + 1 >= std::ssize(chapters))
        return;
    Chapter& first = chapters[index];
    const Chapter& next = chapters[index + 1];
    if (first.name != next.name || (!first.unknownKeys.isEmpty() && !next.unknownKeys.isEmpty()))
        return;
    first.size += next.size;
    if (first.unknownKeys.isEmpty())
        first.unknownKeys = next.unknownKeys;
    chapters.erase(chapters.begin() + index + 1);
}

} // namespace

PackEntry::PackEntry(Level level, QString chapter)
    : shared(std::make_shared<const Level>(std::move(level))), chapter(std::move(chapter))
{
    static std::atomic<quint64> lastHandle = 0;
    handle = ++lastHandle;
}

bool PackEntry::operator==(const PackEntry& other) const
{
    return chapter == other.chapter && recordName == other.recordName &&
           (shared == other.shared || level() == other.level());
}

Chapters Pack::chapters() const
{
    Chapters all;
    auto heading = headings.begin();
    for (int index = 0; index < size(); ++index) {
        for (; heading != headings.end() && heading->first == index; ++heading)
            all.push_back(heading->second);
        if (all.empty() || all.back().name != entries[index].chapter)
            all.push_back({entries[index].chapter});
        ++all.back().size;
    }
    for (; heading != headings.end(); ++heading)
        all.push_back(heading->second);
    return all;
}

void Pack::setChapters(const Chapters& chapters)
{
    headings.clear();
    int index = 0;
    std::optional<QString> lastName;
    for (const Chapter& chapter : chapters) {
        if (std::exchange(lastName, chapter.name) == chapter.name || chapter.size == 0 ||
            !chapter.unknownKeys.isEmpty())
            headings.insert({index, {chapter.name, 0, chapter.unknownKeys}});
        for (int left = chapter.size; left > 0; --left)
            entries[index++].chapter = chapter.name;
    }
}

bool Pack::beginsChapter(int index) const
{
    return !entries[index].chapter.isEmpty() &&
           (index == 0 || entries[index - 1].chapter != entries[index].chapter || headings.contains(index));
}

void Pack::insert(int index, Level level)
{
    Chapters all = chapters();
    if (all.empty())
        all.emplace_back();
    ++(index > 0 ? findLevel(all, index - 1).first : all.begin())->size;
    entries.emplace(entries.begin() + index, std::move(level));
    setChapters(all);
}

void Pack::remove(int index)
{
    Chapters all = chapters();
    takeLevelFrom(all, findLevel(all, index).first);
    entries.erase(entries.begin() + index);
    setChapters(all);
}

void Pack::move(int from, int to)
{
    Chapters all = chapters();
    const auto left = findLevel(all, from).first;
    ++findLevel(all, to).first->size;
    takeLevelFrom(all, left);
    const PackEntry carried = entries[from];
    entries.erase(entries.begin() + from);
    entries.insert(entries.begin() + to, carried);
    setChapters(all);
}

void Pack::nameChapterFrom(int index, const QString& name)
{
    if (entries[index].chapter == name)
        return;
    Chapters all = chapters();
    auto [chapter, before] = findLevel(all, index);
    if (before > 0) {
        const int rest = std::exchange(chapter->size, before) - before;
        chapter = all.insert(chapter + 1, {{}, rest});
    }
    chapter->name = name;
    const int named = int(chapter - all.begin());
    joinWithNext(all, named);
    joinWithNext(all, named - 1);
    setChapters(all);
}

QString Pack::translated(const QString& text, const QString& language) const
{
    const auto baseOf = [](const QString& code) { return code.left(code.indexOf('_')); };
    std::optional<QString> related;
    for (auto table = translations.begin(); table != translations.end(); ++table) {
        const QString code = QString(table.key()).replace('-', '_');
        const QString found = table->value(text);
        if (!found.isEmpty() && code == language)
            return found;
        // The base language sorts first, so it comes before any other region's.
        if (!found.isEmpty() && !related && baseOf(code) == baseOf(language))
            related = found;
    }
    return related.value_or(text);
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
    if (pack.size() > limits::packLevels)
        return Failure{Tr::tr("El límite de niveles de un paquete es %1.").arg(limits::packLevels)};
    if (std::ssize(pack.chapters()) > Pack::mostChapters)
        return Failure{Tr::tr("El límite de capítulos de un paquete es %1.").arg(Pack::mostChapters)};
    return std::nullopt;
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
    //: %2 is a whole sentence about that level of a file.
    return Tr::tr("Nivel %1: %2").arg(index + 1).arg(sentence);
}

} // namespace puertas
