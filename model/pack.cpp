#include "model/pack.h"

#include "model/core/limits.h"
#include "model/core/tr.h"

#include <atomic>
#include <list>

namespace puertas {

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
