#include "app/games/halloween/street/outingview.h"

#include "app/games/halloween/street/offertable.h"
#include "app/games/halloween/street/outingnarration.h"
#include "app/scene/boardview.h"
#include "app/scene/spriteitem.h"
#include "app/widgets/controlbutton.h"
#include "app/widgets/keycaps.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/meter.h"
#include "app/widgets/picture.h"
#include "app/widgets/sidebar.h"
#include "resources/drawing/streetgeometry.h"

namespace puertas::halloween {

OutingView::OutingView(const Outing& outing, const Text& title, ViewStyle style)
    : m_outing(outing), m_scene(outing),
      m_board(new BoardView(&m_scene, outing.street().cells.area(), rectOf(outing.street(), {})))
{
    constexpr qreal smallestScale = 0.45; // Below it the signs cannot be read, so the street scrolls instead.

    bindText(m_board, &QWidget::setAccessibleName, [] { return tr("La calle"); });
    auto* across = row({{m_board, 1}}, 0);
    if (style.hasPanels) {
        m_board->follow(m_scene.camera(), smallestScale);
        across->insertWidget(0, createPanels(title, style.keys));
    }
    setLayout(across);
    narrateSteps();
}

void OutingView::narrateSteps()
{
    const auto begin = [this] { emit turnTold(m_news = verbatim({}), stepSummary(m_outing)); };
    const auto add = [this](const Text& more) {
        m_news = [soFar = m_news, more] { return more() + ' ' + soFar(); };
        emit turnTold(m_news, stepSummary(m_outing));
    };
    connect(&m_outing, &Outing::changed, this, begin);
    connect(&m_outing, &Outing::controlChanged, this, begin);
    connect(&m_outing, &Outing::stepped, this, [this] { emit sounded(Sound::Step); });
    connect(&m_outing, &Outing::dressed, this, [this, add](KidId who) {
        emit sounded(Sound::Costume);
        add(dressText(m_outing, who));
    });
    connect(&m_outing, &Outing::called, this, [this, add](const Call& call) {
        if (call.visit) {
            emit sounded(Sound::Door);
            emit sounded(call.visit->candy > 0 ? Sound::Candy : Sound::Mischief);
        }
        add(callText(m_outing, call));
    });
    connect(&m_outing, &Outing::refused, this, [this](Direction, Obstruction why) {
        emit sounded(Sound::Refusal);
        emit narrated(obstructionText(why));
    });
}

void OutingView::showBest(int candy)
{
    //: %1 is the most candy that can be had on this street.
    m_best->say([candy] { return tr("Meta: %1").arg(candy); });
}

QWidget* OutingView::createPanels(const Text& title, const Bindings* keys)
{
    auto* panels = column({createClockPanel(title)}, 3);
    if (m_scene.houseLookedAt() && m_scene.stakes().costumes)
        panels->addWidget(panel(
            column({(new Label([] { return tr("La casa marcada daría:"); }, Label::Role::Note))->wrapped(),
                    new OfferTable(m_outing, m_scene),
                    (new Label([] { return tr("Vestidos igual, Tito suma 2."); }, Label::Role::Note))
                        ->wrapped()},
                   1),
            5));
    panels->addStretch(1);
    if (keys)
        panels->addLayout(createButtons(*keys));
    return new Sidebar(panels);
}

QWidget* OutingView::createClockPanel(const Text& title)
{
    auto* heading = new Label([title] { return shortened(title(), 36); }, Label::Role::Heading);
    //: The street's clock. %n is the steps that the kids can still take before it ends.
    auto* steps =
        new Label([this] { return tr("%n paso(s) para las doce", nullptr, m_outing.state().stepsLeft); },
                  Label::Role::Note);
    auto* clock = new Meter(nightTheme.accent);
    auto* haul = new Label([this] { return QString::number(m_outing.state().haul()); }, Label::Role::Heading);
    m_best = new Label(verbatim({}), Label::Role::Note);
    heading->setObjectName("streetTitle");
    steps->setObjectName("stepsLeft");
    haul->setObjectName("haul");
    m_best->setObjectName("best");

    const auto showState = [this, steps, haul, clock] {
        steps->refresh();
        haul->refresh();
        clock->setFraction(qreal(m_outing.state().stepsLeft) / m_outing.street().steps);
    };
    connect(&m_outing, &Outing::changed, this, showState);
    showState();
    return panel(
        column({heading->wrapped(),
                row({new Picture(QString("midnight.png"), 1.5), {column({steps->wrapped(), clock}, 1), 1}}),
                //: The caption beside the number of candies collected so far.
                row({new Picture(QString("bag.png"), 1.5),
                     new Label([] { return tr("Botín"); }, Label::Role::Note), haul, stretch, m_best})},
               2),
        5);
}

QLayout* OutingView::createButtons(const Bindings& keys)
{
    auto* lines = column(
        {keyHint(new KeyCaps(keys, {Control::KidLeft, Control::KidUp, Control::KidDown, Control::KidRight}),
                 //: Follows a picture of the movement keys: those keys, or a mouse click.
                 [] { return tr("o clic"); })},
        1);
    std::vector controls{Control::NextHouse, Control::StreetLook, Control::StreetUndo, Control::StreetRedo,
                         Control::StreetHint};
    if (m_scene.stakes().rota)
        controls.insert(controls.begin(), {Control::PickRolo, Control::PickTito});
    for (const Control control : controls)
        lines->addWidget(new ControlButton(keys, control, [this, control] { emit controlClicked(control); }));
    return lines;
}

} // namespace puertas::halloween
