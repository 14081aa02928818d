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

namespace {

QStringList spritesOf(const std::vector<Item>& items)
{
    QStringList sprites;
    for (const Item item : items)
        sprites << spriteOf(item);
    return sprites;
}

} // namespace

QLayout* controlsOf(const Race& race, Player player, const Bindings& keys, Detail detail)
{
    const PlayerControls& controls = playerControls[player];
    const bool isFull = detail == Detail::Full;
    const auto capsOf = [&](Control control) {
        return isFull ? KeyCaps::withAlternative(keys, control) : new KeyCaps(keys, {control});
    };
    auto* lines = column(
        {keyHint(new KeyCaps(keys, {controls.left, controls.right}), [] { return Tr::tr("Caminar"); }),
         //: The caption of the key or button for going through a door. It is not the Enter key.
         keyHint(capsOf(controls.enter), [] { return Tr::tr("Entrar"); }),
         keyHint(capsOf(controls.item), [isFull] { return isFull ? Tr::tr("Usar ítem") : Tr::tr("Ítem"); })},
        3);
    //: The caption of the key or button that slams a door, pulls a lever or shoves. A noun.
    if (race.state().hasTricks)
        lines->addLayout(row({keyHint(capsOf(controls.trick), [] { return Tr::tr("Trampa"); })}));
    return lines;
}

QLayout* badgeOf(BotLevel level)
{
    auto* name = new Label([level] { return displayName(level); }, Label::Role::Note);
    return row({new Picture(QString("bot.png"), 1.6), {name->wrapped(), 1}});
}

RacerPanel::RacerPanel(const Race& race, Player player, Qt::Orientation orientation, const Match* match,
                       const Bindings* keys)
    : m_racer(race.racer(player)), m_wins(new Picture(QStringList(), 1.1)),
      m_isUpright(orientation == Qt::Vertical)
{
    setObjectName(idOf(player) + "Panel");
    QBoxLayout* content = m_isUpright ? static_cast<QBoxLayout*>(column({}, 3)) : row({}, 3);
    if (!m_isUpright && player == Luigi)
        content->setDirection(QBoxLayout::RightToLeft);
    setLayout(content);
    content->addWidget(createPortrait(race));
    content->addWidget(m_isUpright ? createItemList() : createItemRow());
    for (const Item item : itemNames.values())
        content->addWidget(createTimer(race, item));
    content->addStretch();

    if (keys && m_isUpright)
        content->addWidget(m_keys = holding(controlsOf(race, player, *keys, Detail::Brief)));
    if (match && match->bots[player]) {
        content->addWidget(m_botBadge = m_isUpright ? holding(badgeOf(*match->bots[player]))
                                                    : new Picture(QString("bot.png"), 1.6));
        if (m_keys)
            m_keys->hide();
    }
    if (match && match->series.bestOf > 1)
        showWins(match->series.wins[player], match->series.winsNeeded());
    else
        m_wins->hide();
}

QWidget* RacerPanel::createPortrait(const Race& race)
{
    const Player player = m_racer.player();
    auto* floor = new Label(
        [this, floors = race.tower().floors.size()] {
            //: %1 is the storey that a racer is on, and %2 how many the tower has.
            return tr("Piso %1 de %2").arg(m_racer.state().floor + 1).arg(floors);
        },
        Label::Role::Note);
    auto* stripe = new Meter(colorOf(player));
    const auto showDescent = [this, floor, stripe, last = race.tower().lastFloor()] {
        floor->refresh();
        stripe->setFraction((m_racer.state().floor + 1.0) / (last + 1));
    };
    connect(&m_racer, &Racer::arrived, stripe, showDescent);
    showDescent();

    auto* face = new Picture(spriteOf(race.tower(), player), m_isUpright ? 2.2 : 1.8);
    if (!m_isUpright)
        return panel(row({face, column({floor, stripe}, 1), m_wins}, 4), 3);
    auto* name = (new Label([&race, player] { return displayName(race.tower().rules.character, player); },
                            race.tower().rules.character && player == Luigi ? Label::Role::Body
                                                                            : Label::Role::Heading))
                     ->wrapped();
    return panel(column({row({face, {name, 1}}, 0), centre(m_wins), floor->centred(), stripe}, 2), 5);
}

void RacerPanel::showJoined()
{
    m_botBadge->hide();
    if (m_keys)
        m_keys->show();
}

void RacerPanel::makeRoomForEnding()
{
    for (int index = 1; index < layout()->count() && !m_isUpright; ++index)
        if (QWidget* part = layout()->itemAt(index)->widget())
            part->hide();
}

QWidget* RacerPanel::createItemRow()
{
    constexpr int mostWaiting = 3;
    const std::vector<Item>& items = m_racer.state().items;
    auto* next = new Picture(QStringList(), 1.8);
    next->setObjectName("nextItem");
    auto* name = new Label([&items] { return items.empty() ? tr("Sin ítems") : displayName(items.front()); },
                           Label::Role::Note);
    auto* rest = new Picture(QStringList(), 0.9);
    QFrame* frame = panel(row({next, column({name, rest}, 0)}, 3), 3);

    const auto showItems = [=, &items] {
        next->setSprites(spritesOf(items).mid(0, 1));
        rest->setSprites(spritesOf(items).mid(1, mostWaiting));
        name->refresh();
    };
    connect(&m_racer, &Racer::found, frame, showItems);
    connect(&m_racer, &Racer::used, frame, showItems);
    showItems();
    return frame;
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
    //: Follows the pictures of a racer's items. %n is how many more did not fit.
    auto* more = new Label([&items] { return tr("y %n más", nullptr, int(items.size()) - mostShown); },
                           Label::Role::Note);
    auto* effect = new Label([&items] { return items.empty() ? QString() : explanation(items.front()); },
                             Label::Role::Note);
    QFrame* frame =
        panel(column({row({next, {name, 1}}, 3), effect->wrapped(), rest[0], rest[1], more}, 2), 5);

    const auto showItems = [=, &items] {
        const QStringList sprites = spritesOf(items);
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
    auto* picture = new Picture(spriteOf(item), m_isUpright ? 1.5 : 1.2);
    QFrame* frame =
        m_isUpright
            ? panel(row({picture,
                         {column({new Label([item] { return displayName(item); }, Label::Role::Note), meter},
                                 1),
                          1}},
                        3),
                    4)
            : panel(column({picture, meter}, 0), 3);
    frame->setObjectName(QString(itemNames[item]) + "Timer");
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
