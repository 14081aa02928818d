#pragma once

#include <QDateTime>
#include <QLocale>

/// Dates in figures, and the day on which a week starts, follow the person's region, whatever the language.
namespace puertas::dates {

void setRegion(const QLocale& region);

QString inFigures(QDate day);
QString inFigures(const QDateTime& moment);
Qt::DayOfWeek firstDayOfWeek();

/// Such as `31 dic`.
QString dayAndMonth(QDate day);
QString monthAndYear(QDate day);

} // namespace puertas::dates
