#include "app/window/library/standing.h"

namespace puertas {

Standing standingOf(const LevelShelf::Entry& entry, const Progress& progress)
{
    if (entry.trouble)
        return {entry.game ? Tr::tr("Borrador") : Tr::tr("No se puede leer"), {}};
    if (!entry.stop.isOpen)
        return {entry.stop.starsLacking > 0
                    ? Tr::tr("Falta(n) %n estrella(s)", nullptr, entry.stop.starsLacking)
                    : Tr::tr("Cerrado"),
                {}};
    if (const Totals totals = progress.totalsOf(entry.pack); entry.pack)
        return {Tr::tr("%1 de %2").arg(totals.won).arg(totals.levels), {}};
    return entry.game ? moduleOf(*entry.game).standingFor(progress.best(entry.recordKey, entry.sideGoal))
                      : Standing();
}

QString remarkOn(const LevelShelf::Entry& entry)
{
    if (entry.pack && entry.pack->origin() == Campaign::Origin::Installed)
        //: A pack that the player has added to the library.
        return Tr::tr("Agregado");
    if (entry.stop.news == Journey::Stop::News::Added)
        return Tr::tr("Nuevo");
    if (entry.stop.news == Journey::Stop::News::Changed || entry.stop.isOnlyWonEarlier())
        return Tr::tr("Cambió");
    return entry.level && entry.level->entry().isOptional ? Tr::tr("Opcional") : QString();
}

QString spokenEntry(const LevelShelf::Entry& entry, const Progress& progress)
{
    const int stars = progress.best(entry.recordKey).value_or(Record()).stars;
    QStringList words{entry.title(), remarkOn(entry),
                      stars > 0 ? spokenStars(stars) : standingOf(entry, progress).text};
    if (entry.stop.isOnlyWonEarlier())
        words.last() = entry.stop.bestStars() > 0
                           ? Tr::tr("Antes:") + ' ' + spokenStars(entry.stop.bestStars())
                           : Tr::tr("Ganado antes");
    if (words[1].isEmpty())
        words.removeAt(1);
    if (entry.level && entry.level->beginsChapter() && !entry.level->chapter().isEmpty())
        words.prepend(entry.level->chapter());
    return words.join(". ");
}

} // namespace puertas
