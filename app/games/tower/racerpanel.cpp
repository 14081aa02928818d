#include "app/games/tower/racerpanel.h"

#include "app/games/tower/racecontrols.h"
#include "app/games/tower/raceritem.h"
#include "app/games/tower/stonetheme.h"
#include "app/widgets/keycaps.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/meter.h"
#include "app/widgets/picture.h"
#include "model/core/tr.h"
#include "resources/drawing/towerpainting.h"

namespace puertas::tower {

QLayout* controlsOf(Player player, const Bindings& keys, Detail detail)
{
    const PlayerControls& controls = playerControls[player];
    const bool isFull = detail == Detail::Full;
    const auto capsOf = [&](Control control) {
        return isFull ? KeyCaps::withAlternative(keys, control) : new KeyCaps(keys, {control});
    };
    return column(
        {keyHint(new KeyCaps(keys, {controls.left, controls.right}), [] { return Tr::tr("Caminar"); }),
         keyHint(capsOf(controls.enter), [] { return Tr::tr("Entrar"); }),
         keyHint(capsOf(controls.item), [isFull] { return isFull ? Tr::tr("Usar ítem") : Tr::tr("Ítem"); })},
        3);
}

QLayout* badgeOf(BotLevel level)
{
    auto* name = new Label([level] { return displayName(level); }, Label::Role::Note);
    return row({new Picture(QString("bot.png"), 1.6), {name->wrapped(), 1}});
}

RacerPanel::RacerPanel(const Race& race, Player player, const Match* match, const Bindings* keys)
    : m_racer(race.racer(player)), m_wins(new Picture(QStringList(), 1.1))
{
    setObjectName(idOf(player) + "Panel");
    auto* floor = new Label(
        [this, floors = race.tower().floors.size()] {
            return tr("Piso %1 de %2").arg(m_racer.state().floor + 1).arg(floors);
        },
        Label::Role::Note);
    connect(&m_racer, &Racer::arrived, floor, &Label::refresh);
    auto* stripe = new Meter(colorOf(player));
    const auto showDescent = [this, stripe, last = race.tower().lastFloor()] {
        stripe->setFraction((m_racer.state().floor + 1.0) / (last + 1));
    };
    connect(&m_racer, &Racer::arrived, stripe, showDescent);
    showDescent();

    auto* who = column({row({new Picture(portraitOf(player), 2.2),
                             {new Label([player] { return displayName(player); }, Label::Role::Heading), 1}},
                            0),
                        centre(m_wins), floor->centred(), stripe},
                       2);
    auto* content = column({panel(who, 5), createItemList()}, 3);
    for (const Item item : itemNames.values())
        content->addWidget(createTimer(race, item));
    content->addStretch();

    if (match && match->bots[player])
        content->addLayout(badgeOf(*match->bots[player]));
    else if (keys)
        content->addLayout(controlsOf(player, *keys, Detail::Brief));
    setLayout(content);
    if (match && match->bestOf > 1)
        showWins(match->wins[player], match->winsNeeded());
    else
        m_wins->hide();
}

void RacerPanel::showWins(int wins, int needed)
{
    m_wins->setSprites(starSprites(wins, needed));
}

QWidget* RacerPanel::createItemList()
{
    constexpr int perRow = 3;
    constexpr int mostShown = 1 + 2 * perRow;
    const std::vector<Item>& items = m_racer.state().items;
    auto* next = new Picture(QStringList(), 2);
    next->setObjectName("nextItem");
    auto* name = new Label([&items] { return items.empty() ? tr("Sin ítems") : displayName(items.front()); });
    const std::array rest{new Picture(QStringList(), 1.6), new Picture(QStringList(), 1.6)};
    auto* more = new Label([&items] { return tr("y %n más", nullptr, int(items.size()) - mostShown); },
                           Label::Role::Note);
    auto* effect = new Label([&items] { return items.empty() ? QString() : explanation(items.front()); },
                             Label::Role::Note);
    QFrame* frame =
        panel(column({row({next, {name, 1}}, 3), effect->wrapped(), rest[0], rest[1], more}, 2), 5);

    const auto showItems = [=, &items] {
        QStringList sprites;
        for (const Item item : items)
            sprites << spriteOf(item);
        next->setSprites(sprites.mid(0, 1));
        for (int line = 0; line < std::ssize(rest); ++line) {
            rest[line]->setSprites(sprites.mid(1 + line * perRow, perRow));
            rest[line]->setVisible(!rest[line]->sprites().isEmpty());
        }
        more->setVisible(sprites.size() > mostShown);
        effect->setVisible(!items.empty());
        for (Label* label : {name, effect, more})
            label->refresh();
    };
    connect(&m_racer, &Racer::found, frame, showItems);
    connect(&m_racer, &Racer::used, frame, showItems);
    showItems();
    return frame;
}

QWidget* RacerPanel::createTimer(const Race& race, Item item)
{
    auto* meter = new Meter(traitsOf(item).hitsOpponent ? Theme::danger : stoneTheme.accent);
    auto* name = new Label([item] { return displayName(item); }, Label::Role::Note);
    QFrame* frame = panel(row({new Picture(spriteOf(item), 1.5), {column({name, meter}, 1), 1}}, 3), 4);
    frame->setObjectName(itemNames[item] + "Timer");
    frame->setParent(this);

    const auto showTimeLeft = [this, frame, meter, item] {
        const int left = m_racer.ticksUnder(item);
        if (frame->isHidden() != (left == 0))
            frame->setVisible(left > 0);
        meter->setFraction(qreal(left) / traitsOf(item).ticks);
    };
    connect(&race, &Race::ticked, frame, showTimeLeft);
    frame->hide();
    showTimeLeft();
    return frame;
}

} // namespace puertas::tower
