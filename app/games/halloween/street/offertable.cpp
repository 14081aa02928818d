#include "app/games/halloween/street/offertable.h"

#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/picture.h"
#include "model/halloween/displaynames.h"
#include <QGridLayout>

namespace puertas::halloween {

OfferTable::OfferTable(const Outing& outing, const OutingScene& scene)
{
    const auto keepFresh = [&](auto show) {
        connect(&outing, &Outing::changed, this, show);
        connect(&scene, &OutingScene::lookChanged, this, show);
        show();
    };
    const auto offerText = [&outing, &scene](Sibling who, Outfit outfit) {
        const int house = *scene.houseLookedAt();
        Outfits worn = outing.state().worn;
        worn[who] = outfit;
        const std::optional<int> offer =
            offerAt(outing.street().houses[house], outing.state().houses[house], callerOf(who), worn);
        return offer ? QString::number(*offer) : "–";
    };

    auto* table = new QGridLayout(this);
    table->setContentsMargins({});
    table->setSpacing(1);
    for (const Sibling who : siblingNames.values()) {
        for (const Outfit outfit : outfitNames.values()) {
            auto* picture = new Picture(Guise{callerOf(who), outfit}.image(), 1.5);
            auto* figure = new Label([=] { return offerText(who, outfit); }, Label::Role::Note);
            figure->setObjectName(QString("offer-%1-%2").arg(siblingNames[who], outfitNames[outfit]));
            bindText(picture, &QWidget::setToolTip,
                     [=] { return displayName(siblingNames[who]) + " · " + displayName(outfit); });
            keepFresh([=, &outing] {
                picture->setMarked(outing.state().worn[who] == outfit);
                figure->refresh();
            });
            table->addWidget(picture, int(who), 2 * int(outfit));
            table->addWidget(figure, int(who), 2 * int(outfit) + 1);
            table->setColumnStretch(2 * int(outfit) + 1, 1);
        }
    }
}

} // namespace puertas::halloween
