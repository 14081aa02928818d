#include "resources/language/dates.h"

#include "model/core/tr.h"

#include <QMutex>

namespace puertas::dates {
namespace {

/// Titles are also written on other threads.
struct {
    QMutex lock;
    QLocale locale = QLocale::c();
} personsRegion;

/// The C locale states no preference, and so leaves it to the language.
QLocale region()
{
    const QMutexLocker locker(&personsRegion.lock);
    return personsRegion.locale.language() == QLocale::C ? QLocale() : personsRegion.locale;
}

} // namespace

void setRegion(const QLocale& region)
{
    const QMutexLocker locker(&personsRegion.lock);
    personsRegion.locale = region;
}

QString inFigures(QDate day)
{
    return region().toString(day, QLocale::ShortFormat);
}

QString inFigures(const QDateTime& moment)
{
    return region().toString(moment, QLocale::ShortFormat);
}

Qt::DayOfWeek firstDayOfWeek()
{
    return region().firstDayOfWeek();
}

QString dayAndMonth(QDate day)
{
    //: %1 is a day's number, and %2 the short name of its month.
    return Tr::tr("%1 %2").arg(day.day()).arg(QLocale().monthName(day.month(), QLocale::ShortFormat));
}

QString monthAndYear(QDate day)
{
    //: The calendar's heading. %2 is a month's name, and %1 its year.
    return Tr::tr("%2 %1").arg(day.year()).arg(QLocale().standaloneMonthName(day.month()));
}

} // namespace puertas::dates
