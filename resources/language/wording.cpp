#include "resources/language/wording.h"

#include "model/tower/item.h"

#include <QLocale>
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

} // namespace puertas
