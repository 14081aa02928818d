#include "resources/language/wording.h"

#include "model/core/tr.h"
#include "model/tower/bots/simulation.h"
#include "model/tower/item.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTextDocument>

namespace puertas {

Wording& Wording::instance()
{
    static Wording wording;
    return wording;
}

QString plainTip(const QString& words)
{
    return Qt::convertFromPlainText(words, Qt::WhiteSpaceNormal);
}

QString plainCaption(QString words)
{
    return words.replace('&', "&&");
}

QString clockText(int ticks)
{
    const int tenths = ticks * 10 / tower::ticksPerSecond;
    return QString("%1:%2%3%4")
        .arg(tenths / 600)
        .arg(tenths / 10 % 60, 2, 10, QChar('0'))
        .arg(QLocale().decimalPoint())
        .arg(tenths % 10);
}

QString listOf(const QStringList& items)
{
    // Qt does not know that the Spanish "y" becomes "e" before the sound of an i.
    static const QRegularExpression soundOfI("^h?[ií](?![aeou])", QRegularExpression::CaseInsensitiveOption);
    const QString list = QLocale().createSeparatedList(items);
    const QString ending = " y " + items.value(items.size() - 1);
    if (QLocale().language() == QLocale::Spanish && list.endsWith(ending) && items.last().contains(soundOfI))
        return list.chopped(ending.size()) + " e " + items.last();
    return list;
}

QString shortened(const QString& words, int longest)
{
    const QString line = words.simplified();
    return line.size() > longest ? line.left(longest) + u'…' : line;
}

QString describe(const tower::RaceSurvey& survey)
{
    //: %1 and %2 are percentages; %3 is a time, such as 0:24,5.
    return Tr::tr("En %n carrera(s) de bots, Mario gana el %1% y Luigi el %2%. Suelen durar %3.", nullptr,
                  survey.races)
        .arg(survey.percentWonBy(tower::Mario))
        .arg(survey.percentWonBy(tower::Luigi))
        .arg(clockText(survey.medianTicks));
}

QString describeSkill(int percent)
{
    return Tr::tr("El bot experto le gana al atento el %1% de las veces; un 50% sería pura suerte.")
        .arg(percent);
}

} // namespace puertas
