#include "app/games/tower/raceview.h"

#include "app/devices/input/bindings.h"
#include "app/games/tower/raceclock.h"
#include "app/games/tower/raceending.h"
#include "app/games/tower/racerpanel.h"
#include "app/games/tower/recapitem.h"
#include "app/games/tower/towercameras.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/picture.h"
#include "app/widgets/sidebar.h"
#include "model/core/tr.h"
#include "model/tower/rivals.h"
#include "resources/drawing/towerpainting.h"
#include "resources/language/racewording.h"

namespace puertas::tower {
namespace {

QString refusalText(Refusal refusal)
{
    switch (refusal) {
    //: %1 is the name of a racer who tried to enter a door, such as Mario.
    case Refusal::NoDoor: return RaceView::tr("%1 no está frente a una puerta.");
    //: %1 is a racer's name, such as Mario. Items are power-ups.
    case Refusal::NoItem: return RaceView::tr("%1 no tiene ítems.");
    //: %1 is a racer's name, such as Mario. Only one power-up can be in effect at a time.
    case Refusal::ItemInEffect: return RaceView::tr("%1 tiene que esperar a que termine su ítem anterior.");
    //: %1 is the name of a racer, such as Mario, who was hit by the Ice item.
    case Refusal::Frozen: return RaceView::tr("%1 está congelado.");
    //: %1 is the name of a racer, such as Mario, who is travelling between two doors.
    case Refusal::InsideDoor: return RaceView::tr("%1 todavía está adentro de una puerta.");
    //: %1 is the name of a racer, such as Mario, who is dazed after a shove.
    case Refusal::Dazed: return RaceView::tr("%1 está viendo estrellas.");
    //: %1 is the name of a racer, such as Mario, who is at a door that was slammed shut.
    case Refusal::Slammed: return RaceView::tr("%1 tiene que esperar: le dieron un portazo.");
    //: %1 is a racer's name, such as Mario.
    case Refusal::Padlocked: return RaceView::tr("%1 no tiene llave para ese candado.");
    //: %1 is a racer's name. A trick is slamming a door, pulling a lever or shoving.
    case Refusal::NoTrick: return RaceView::tr("%1 no tiene ninguna trampa a mano.");
    //: %1 is the name of a racer whose rival was just dazed or frozen, and is safe for now.
    case Refusal::RivalIsSafe: return RaceView::tr("%1 tiene que esperar a que su rival se reponga.");
    //: %1 is the name of a racer, such as Mario, who can walk no further on this floor.
    case Refusal::PlatformEnds: return RaceView::tr("%1 llegó al borde de la plataforma.");
    }
    return {};
}

QString trickText(Trick trick)
{
    switch (trick) {
    //: %1 is a racer's name. Some rivals are female.
    case Trick::Slam: return RaceView::tr("%1 dio un portazo.");
    //: %1 is a racer's name. Some rivals are female.
    case Trick::Pull: return RaceView::tr("%1 bajó una palanca: el piso de arriba cambió.");
    //: %1 is the name of the racer who shoved the other. Some rivals are female.
    case Trick::Shove: return RaceView::tr("%1 dio un empujón.");
    }
    return {};
}

} // namespace

RaceView::RaceView(const Race& race, ViewStyle style, const Match* match)
    : m_scene(race), m_cameras(new TowerCameras(m_scene))
{
    if (style.hasPanels) {
        addPanels(race, match, style.keys);
    } else {
        setLayout(row({m_cameras}));
        m_cameras->showWholeTower();
    }
    if (match && style.keys) {
        m_countdown = createCountdown(race, *match, *style.keys);
        m_cameras->setLayout(column({centre(m_countdown)}));
    }

    for (const Player player : bothPlayers)
        narrate(race.racer(player), match);
    connect(&race, &Race::ended, this, [this] { emit sounded(Sound::Victory); });
}

void RaceView::addPanels(const Race& race, const Match* match, const Bindings* keys)
{
    constexpr qreal widestBetweenPanels = 1.65;
    constexpr qreal sideLines = 7.6;
    const bool isWide = m_scene.width() > widestBetweenPanels * m_scene.height();
    for (const Player player : race.setup().players())
        m_panels[player] = new RacerPanel(race, player, isWide ? Qt::Horizontal : Qt::Vertical, match, keys);

    m_rivalsPlace = isWide ? static_cast<QBoxLayout*>(row({})) : column({});
    if (m_panels[Luigi])
        m_rivalsPlace->addWidget(m_panels[Luigi], 1);
    if (isWide) {
        // The bar never asks for room, so that an item or a timer does not move the tower.
        QWidget* rivals = holding(m_rivalsPlace);
        for (QWidget* half : {static_cast<QWidget*>(m_panels[Mario]), rivals})
            half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        setLayout(
            column({holding(unmirrored(row({{m_panels[Mario], 1}, new RaceClock(race), {rivals, 1}})), 2),
                    {m_cameras, 1}},
                   0));
    } else {
        setLayout(unmirrored(
            row({new Sidebar(column({centre(new RaceClock(race)), {m_panels[Mario], 1}}, 3), sideLines),
                 {m_cameras, 1},
                 new Sidebar(m_rivalsPlace, sideLines)},
                0)));
    }
}

void RaceView::showMedals(const Medals& medals)
{
    for (int medal = mostStars; medal > 0; --medal)
        m_rivalsPlace->addWidget(
            panel(row({new Picture(medalSprite(medal), 1.6),
                       new Label([ticks = medals.ticks[medal - 1]] { return clockText(ticks); })}),
                  3));
    m_rivalsPlace->addStretch(1);
}

void RaceView::showJoined(Player player)
{
    m_panels[player]->showJoined();
    if (m_invitations[player])
        m_invitations[player]->hide();
    //: %1 is the racer, Mario or Luigi, whom a second player has taken over from a bot.
    emit narrated([name = nameOf(player)] { return tr("Se sumó otra persona: juega con %1.").arg(name()); });
}

void RaceView::showRecap(const RaceLog& log, Qt::Alignment cardSide)
{
    m_scene.addItem(new RecapItem(m_scene.race(), log, cardSide));
    for (const Player player : m_scene.race().setup().players())
        m_panels[player]->makeRoomForEnding();
    m_cameras->showWholeTower();
}

QWidget* RaceView::createCountdown(const Race& race, const Match& match, const Bindings& keys)
{
    const auto side = [&](Player player) {
        const std::optional<BotLevel> bot = match.bots[player];
        const std::optional<Character>& character = race.tower().rules.character;
        const bool isInCharacter = character && bot && player == Luigi;
        auto* lines =
            column({row({new Picture(isInCharacter ? faceOf(*character) : spriteOf(race.tower(), player),
                                     isInCharacter ? 4 : 2.6),
                         new Label(nameOf(player), Label::Role::Heading), stretch})},
                   4);
        if (isInCharacter) {
            auto* habit = new Label(profileOf(*character).habit);
            habit->setObjectName("habit");
            lines->addWidget(habit->wrapped());
        }
        if (bot)
            lines->addWidget(m_invitations[player] = holding(column({badgeOf(*bot)})));
        if (bot && match.isOpenToJoin())
            m_invitations[player]->layout()->addWidget(
                new Label([] { return tr("¿Son dos? Sumate con:"); }, Label::Role::Note));
        if (!bot || match.isOpenToJoin())
            lines->addLayout(controlsOf(race, player, keys, Detail::Full));
        lines->addStretch();
        return lines;
    };
    m_seconds = new Label(verbatim({}), Label::Role::Logo);
    m_seconds->setMinimumWidth(80);
    m_seconds->centred();
    // Part-way through a race, a card that wide could hide the racers.
    auto* content = unmirrored(row({m_seconds}, 16));
    if (race.state().tick == 0)
        for (const Player player : race.setup().players())
            content->insertLayout(2 * player, side(player));
    QFrame* card = panel(content, race.state().tick == 0 ? 14 : 4);
    card->setObjectName("countdown");
    markCurrent(card, true);
    return card;
}

void RaceView::showCountdown(int seconds)
{
    m_countdown->setVisible(seconds > 0);
    m_seconds->say(verbatim(QString::number(seconds)));
}

void RaceView::showWins(const Series& series)
{
    for (const Player player : m_scene.race().setup().players())
        m_panels[player]->showWins(series.wins[player], series.winsNeeded());
}

Text RaceView::nameOf(Player player) const
{
    return [character = m_scene.race().tower().rules.character, player] {
        return displayName(character, player);
    };
}

void RaceView::narrate(const Racer& racer, const Match* match)
{
    const Player player = racer.player();
    const Text name = nameOf(player);
    connect(&racer, &Racer::foundKey, this, [this, name] {
        emit sounded(Sound::Pickup);
        //: %1 is a racer's name; some rivals are female. The key opens a padlock.
        emit narrated([name] { return tr("%1 encontró una llave.").arg(name()); });
    });
    connect(&racer, &Racer::tricked, this, [this, name](Trick trick) {
        emit sounded(trick == Trick::Slam ? Sound::Slam : trick == Trick::Pull ? Sound::Lever : Sound::Shove);
        emit narrated([name, trick] { return trickText(trick).arg(name()); });
    });
    connect(&racer, &Racer::enteredDoor, this, [this] { emit sounded(Sound::Door); });
    connect(&racer, &Racer::arrived, this, [this] { emit sounded(Sound::Teleport); });
    connect(&racer, &Racer::found, this, [this, name](Item item) {
        emit sounded(Sound::Pickup);
        //: %1 is a racer's name, and %2 a power-up's name, such as Boots.
        emit narrated([=] { return tr("%1 encontró un ítem: %2.").arg(name(), displayName(item)); });
    });
    connect(&racer, &Racer::used, this, [this, name](Item item) {
        emit sounded(Sound::UseItem);
        //: %1 is a racer's name, and %2 a power-up's name, such as Boots.
        emit narrated([=] { return tr("%1 usó un ítem: %2.").arg(name(), displayName(item)); });
    });
    const auto isPerson = [match, player] { return match && !match->bots[player]; };
    connect(&racer, &Racer::walked, this, [this, isPerson] {
        if (isPerson())
            emit sounded(Sound::Step);
    });
    connect(&racer, &Racer::refused, this, [this, name, isPerson](Refusal refusal) {
        if (!isPerson())
            return;
        emit sounded(Sound::Refusal);
        emit narrated([=] { return refusalText(refusal).arg(name()); });
    });
    connect(&racer, &Racer::enteredDoor, this, [this, &racer, name, isPerson] {
        const Race& race = m_scene.race();
        const std::optional<Draught> draught =
            draughtAt(race.tower(), {racer.state().floor, racer.state().trip->door}, race.state().pulled);
        if (draught && race.setup().hasClues && isPerson())
            emit narrated([draught, name] { return Tr::tr("%1: %2").arg(name(), describe(*draught)); });
    });
}

} // namespace puertas::tower
