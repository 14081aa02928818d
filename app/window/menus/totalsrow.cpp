#include "app/window/menus/totalsrow.h"

#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/picture.h"
#include "model/core/tr.h"

namespace puertas {

QLayout* totalsRow(const Totals& totals)
{
    auto* line = row({}, 4);
    const auto add = [line](const QString& name, const QString& sprite, int count, int most) {
        auto* label = new Label([=] { return Tr::tr("%1 de %2").arg(count).arg(most); });
        label->setObjectName(name);
        line->addWidget(new Picture(sprite, 1.4));
        line->addWidget(label);
        line->addSpacing(6);
    };
    add("levelsWon", "flag.png", totals.won, totals.levels);
    if (totals.mostStars > 0)
        add("starsEarned", "star.png", totals.stars, totals.mostStars);
    return line;
}

} // namespace puertas
