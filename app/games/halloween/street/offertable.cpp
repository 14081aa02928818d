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
    const auto offerText = [&outing, &scene](KidId who, CostumeId costume) {
        const int house = *scene.houseLookedAt();
        Costumes worn = outing.state().worn;
        worn[who] = costume;
        const std::optional<int> offer =
            offerAt(outing.street().houses[house], outing.state().houses[house], who, worn);
        return offer ? QString::number(*offer) : "–";
    };

    auto* table = new QGridLayout(this);
    table->setContentsMargins({});
    table->setSpacing(1);
    for (int place = 0; place < std::ssize(costumeNames.values()); ++place)
        table->setColumnStretch(2 * place + 1, 1);
    for (const KidId who : siblings) {
        for (int column = 0; const CostumeId costume : costumesOf(outing.street(), who)) {
            auto* picture = new Picture(imageOf(Dress{who, costume}), 1.5);
            auto* figure = new Label([=] { return offerText(who, costume); }, Label::Role::Note);
            figure->setObjectName(QString("offer-%1-%2").arg(kidNames[who], costumeNames[costume]));
            bindText(picture, &QWidget::setToolTip,
                     [=] { return displayName(who) + " · " + displayName(costume); });
            keepFresh([=, &outing] {
                picture->setMarked(outing.state().worn[who] == costume);
                figure->refresh();
            });
            table->addWidget(picture, int(who), column++);
            table->addWidget(figure, int(who), column++);
        }
    }
}

} // namespace puertas::halloween
