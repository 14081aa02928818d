#include "app/games/halloween/classic/nightpanels.h"

#include "app/games/halloween/classic/nightcontrols.h"
#include "app/widgets/controlbutton.h"
#include "app/widgets/keycaps.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/meter.h"
#include "app/widgets/picture.h"
#include "app/widgets/sidebar.h"
#include "model/core/tr.h"
#include "model/halloween/displaynames.h"
#include "resources/drawing/streetpainting.h"

namespace puertas::halloween {
namespace {

QFrame* housePanel(const House& house)
{
    auto* candyText =
        new Label([&house] { return Tr::tr("Caramelos: %1").arg(house.candy()); }, Label::Role::Note);
    auto* chaosLine = new Label([&house] { return chaosText(house.chaos()); }, Label::Role::Note);
    //: %1 is the name of the resident who will open the door next, such as Azucena.
    auto* residentText = new Label(
        [&house] { return Tr::tr("La próxima vez abre %1").arg(displayName(house.nextResident().id())); });
    auto* candy = new Meter(nightTheme.accent);
    auto* chaos = new Meter(QColor(0xd0, 0x7c, 0xff));
    auto* chaosPicture = new Picture(chaosSpriteOf(0), 1.7);
    auto* resident = new Picture(QString("azucena.png"), 1.7);
    QFrame* frame =
        panel(column({row({new Picture(QString("candy-1.png"), 1.7), {column({candyText, candy}, 1), 1}}),
                      row({chaosPicture, {column({chaosLine->wrapped(), chaos}, 1), 1}}),
                      row({resident, {residentText->wrapped(), 1}})},
                     2),
              5);

    const auto showState = [=, &house] {
        for (Label* label : {candyText, chaosLine, residentText})
            label->refresh();
        candy->setFraction(qreal(house.candy()) / Household::startingCandy);
        chaos->setFraction(qreal(house.chaos()) / Household::bearableChaos);
        chaosPicture->setSprites({chaosSpriteOf(house.chaos())});
        resident->setSprites({house.nextResident().image()});
    };
    QObject::connect(&house, &House::changed, frame, showState);
    showState();
    return frame;
}

QWidget* buttonFor(Control control, QLayout* face, const OnControl& onClick)
{
    return new ControlButton(control, face, std::bind_front(onClick, control));
}

QLayout* costumeKeys(const Kid& kid, const Bindings& keys, const OnControl& onClick)
{
    auto* costumes = row({}, 1);
    for (const ControlInput& entry : controlInputs()) {
        if (const Dress* dress = std::get_if<Dress>(&entry.input); dress && dress->who == kid.id()) {
            auto* picture = new Picture(imageOf(*dress), 1.8);
            bindText(picture, &QWidget::setToolTip, [entry, costume = costumeOf(dress->costume)] {
                //: %1 is a kid in a costume, as "Tito as Venom"; %2 and %3 are that costume's scores.
                return Tr::tr("%1: ternura %2, terror %3")
                    .arg(infoOf(entry.control).name())
                    .arg(costume.tenderness)
                    .arg(costume.terror);
            });

            const auto markIfWorn = [picture, &kid] {
                picture->setMarked(picture->sprites().front() == kid.image());
            };
            QObject::connect(&kid, &Kid::imageChanged, picture, markIfWorn);
            markIfWorn();
            costumes->addWidget(
                buttonFor(entry.control, row({new KeyCaps(keys, {entry.control}), picture}, 1), onClick));
            costumes->addSpacing(4);
        }
    }
    costumes->addStretch();
    return costumes;
}

QFrame* kidPanel(const Night& night, const Kid& kid, std::optional<Control> pick, const Bindings* keys,
                 const OnControl& onClick)
{
    auto* portrait = new Picture(kid.image(), 1.9);
    auto* bag = new Label([&kid] { return QString::number(kid.bag()); }, Label::Role::Heading);
    bag->setObjectName(QString(kidNames[kid.id()]) + "Bag");
    auto* heading = row({portrait, new Label([id = kid.id()] { return displayName(id); }), stretch,
                         new Picture(QString("bag.png"), 1.3), bag},
                        4);
    if (keys && pick)
        heading->insertWidget(2, new KeyCaps(*keys, {*pick}));
    auto* content = keys && pick ? column({buttonFor(*pick, heading, onClick)}, 0) : column({heading}, 0);
    if (keys && kid.id() != KidId::Rolo)
        content->addLayout(costumeKeys(kid, *keys, onClick));
    QFrame* frame = panel(content, 5);

    const auto markIfControlled = [frame, &night, &kid] { markCurrent(frame, &night.controlled() == &kid); };
    QObject::connect(&night, &Night::controlChanged, frame, markIfControlled);
    QObject::connect(&kid, &Kid::bagChanged, bag, &Label::refresh);
    QObject::connect(&kid, &Kid::imageChanged, portrait,
                     [portrait, &kid] { portrait->setSprites({kid.image()}); });
    markIfControlled();
    return frame;
}

} // namespace

QWidget* createPanels(const Night& night, const Bindings* keys, const OnControl& onClick)
{
    auto* panels =
        column({housePanel(night.house()), kidPanel(night, night.rolo(), Control::PickRolo, keys, onClick),
                kidPanel(night, night.tito(), Control::PickTito, keys, onClick),
                kidPanel(night, night.juanita(), {}, keys, onClick), stretch},
               3);
    if (keys) {
        panels->addLayout(keyHint(
            new KeyCaps(*keys, {Control::KidLeft, Control::KidUp, Control::KidDown, Control::KidRight}),
            //: Says what the movement keys shown beside it do. A verb.
            [] { return Tr::tr("Caminar"); }));
        panels->addWidget(
            new ControlButton(*keys, Control::HouseDetails, std::bind_front(onClick, Control::HouseDetails)));
    }
    return new Sidebar(panels, 12.5);
}

} // namespace puertas::halloween
