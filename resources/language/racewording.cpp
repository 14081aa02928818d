#include "resources/language/racewording.h"

#include "model/core/tr.h"
#include "model/rules/tower/bots/simulation.h"
#include "model/rules/tower/item.h"
#include "model/tower/tower.h"

#include <QLocale>

namespace puertas {

QString clockText(int ticks)
{
    const int tenths = ticks * 10 / tower::ticksPerSecond;
    return QString("%1:%2%3%4")
        .arg(tenths / 600)
        .arg(tenths / 10 % 60, 2, 10, QChar('0'))
        .arg(QLocale().decimalPoint())
        .arg(tenths % 10);
}

QString describe(const tower::RaceTally& tally)
{
    //: %1 and %2 are percentages; %3 is a time, such as 0:24,5.
    return Tr::tr("En %n carrera(s) de bots, Mario gana el %1% y Luigi el %2%. Suelen durar %3.", nullptr,
                  tally.races)
        .arg(tally.percentWonBy(tower::Mario))
        .arg(tally.percentWonBy(tower::Luigi))
        .arg(clockText(tally.medianTicks));
}

QString describeSkill(int percent)
{
    //: %1 is a percentage of simulated races. Expert and alert are two bots' skill levels.
    return Tr::tr("El bot experto le gana al atento el %1% de las veces; un 50% sería pura suerte.")
        .arg(percent);
}

} // namespace puertas
