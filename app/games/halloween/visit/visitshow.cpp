#include "app/games/halloween/visit/visitshow.h"

#include "app/scene/flourish.h"
#include "app/widgets/theme.h"
#include "model/core/tr.h"
#include "model/halloween/displaynames.h"
#include <QLocale>

namespace puertas::halloween {

void showTreats(QGraphicsScene& scene, QPointF door, QPointF bag, int candy, int chaos)
{
    for (int i = 0; i < candy; ++i)
        flourish::toss(scene, QString("candy-%1.png").arg(1 + i % 3), door + QPointF(i * 37 % 90 - 45, 0),
                       bag, 420 + 55 * i);
    for (int i = 0; i < chaos; ++i)
        flourish::toss(scene, "chaos.png", bag, door + QPointF(i * 83 % 300 - 200, i * 47 % 120 - 130),
                       380 + 70 * i);
    if (candy > 0)
        flourish::rise(scene, QLocale().positiveSign() + QString::number(candy), door - QPointF(0, 85),
                       nightTheme.accent);
}

Text visitText(const QString& host, const QString& kid, Farewell farewell)
{
    return [=] {
        //: %1 opens the door, %2 is the visiting kid, and %3 is the greeting.
        const QString line =
            farewell.candy > 0 ? Tr::tr("%1 le da %n caramelo(s) a %2 y dice: «%3»", nullptr, farewell.candy)
                               : Tr::tr("%2 hace bullicio, y %1 dice: «%3»");
        return line.arg(displayName(host), displayName(kid), spoken(farewell.greeting));
    };
}

} // namespace puertas::halloween
