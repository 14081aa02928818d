#include "resources/language/wording.h"

#include "model/core/cut.h"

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
    const QString start = cutTo(line, longest);
    return start == line ? line : start + u'…';
}

} // namespace puertas
