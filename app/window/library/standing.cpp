#include "app/window/library/standing.h"

namespace puertas {

Standing standingOf(const LevelShelf::Entry& entry, const Progress& progress)
{
    //: Marks a level in the library that is unfinished and cannot be played yet.
    if (entry.trouble)
        return {entry.game ? Tr::tr("Borrador") : Tr::tr("No se puede leer"), {}};
    //: All: on a level that cannot be played yet. %n is the stars that would open it.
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
    //: Marks a level that was added in a pack's new edition.
    if (entry.stop.news == Journey::Stop::News::Added)
        return Tr::tr("Nuevo");
    //: Marks a level that is different in a pack's new edition.
    if (entry.stop.news == Journey::Stop::News::Changed || entry.stop.isOnlyWonEarlier())
        return Tr::tr("Cambió");
    //: Marks a level that need not be won to finish its campaign.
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
