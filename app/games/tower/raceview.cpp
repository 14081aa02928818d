#include "app/games/tower/raceview.h"

#include "app/devices/input/bindings.h"
#include "app/games/tower/racerpanel.h"
#include "app/games/tower/towercameras.h"
#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/picture.h"
#include "app/widgets/sidebar.h"
#include "resources/drawing/towerpainting.h"

namespace puertas::tower {
namespace {

QString refusalText(Refusal refusal)
{
    switch (refusal) {
    case Refusal::NoDoor: return RaceView::tr("%1 no está frente a una puerta.");
    case Refusal::NoItem: return RaceView::tr("%1 no tiene ítems.");
    case Refusal::ItemInEffect: return RaceView::tr("%1 tiene que esperar a que termine su ítem anterior.");
    case Refusal::Frozen: return RaceView::tr("%1 está congelado.");
    case Refusal::InsideDoor: return RaceView::tr("%1 todavía está adentro de una puerta.");
    case Refusal::PlatformEnds: return RaceView::tr("%1 llegó al borde de la plataforma.");
    }
    return {};
}

} // namespace

RaceView::RaceView(const Race& race, ViewStyle style, const Match* match) : m_scene(race)
{
    if (match && match->ghost)
        m_scene.addGhost(match->ghost);
    auto* cameras = new TowerCameras(m_scene);
    auto* across = row({{cameras, 1}}, 0);
    if (style.hasPanels) {
        for (const Player player : bothPlayers) {
            m_panels[player] = new RacerPanel(race, player, match, style.keys);
            across->insertWidget(player == Mario ? 0 : 2, new Sidebar(column({m_panels[player]}), 7.6));
        }
    }
    setLayout(across);
    if (match && style.keys) {
        m_countdown = createCountdown(race, *match, *style.keys);
        cameras->setLayout(column({centre(m_countdown)}));
    }

    for (const Player player : bothPlayers)
        narrate(race.racer(player), match && !match->bots[player]);
    connect(&race, &Race::ended, this, [this] { emit sounded(Sound::Victory); });
}

QWidget* RaceView::createCountdown(const Race& race, const Match& match, const Bindings& keys)
{
    const auto side = [&](Player player) {
        auto* lines = column(
            {row({new Picture(portraitOf(player), 2.6),
                  new Label([player] { return displayName(player); }, Label::Role::Heading), stretch})},
            4);
        const std::optional<BotLevel> bot = match.bots[player];
        lines->addLayout(bot ? badgeOf(*bot) : controlsOf(player, keys, Detail::Full));
        lines->addStretch();
        return lines;
    };
    m_seconds = new Label(verbatim({}), Label::Role::Logo);
    m_seconds->setMinimumWidth(80);
    m_seconds->centred();
    // Part-way through a race, a card that wide could hide the racers.
    QFrame* card = race.state().tick == 0 ? panel(row({side(Mario), m_seconds, side(Luigi)}, 16), 14)
                                          : panel(row({m_seconds}), 4);
    card->setObjectName("countdown");
    markCurrent(card, true);
    return card;
}

void RaceView::showCountdown(int seconds)
{
    m_countdown->setVisible(seconds > 0);
    m_seconds->say(verbatim(QString::number(seconds)));
}

void RaceView::showWins(const Match& match)
{
    for (const Player player : bothPlayers)
        m_panels[player]->showWins(match.wins[player], match.winsNeeded());
}

void RaceView::narrate(const Racer& racer, bool isPerson)
{
    const Player player = racer.player();
    connect(&racer, &Racer::enteredDoor, this, [this] { emit sounded(Sound::Door); });
    connect(&racer, &Racer::arrived, this, [this] { emit sounded(Sound::Teleport); });
    connect(&racer, &Racer::found, this, [this, player](Item item) {
        emit sounded(Sound::Pickup);
        emit narrated(
            [=] { return tr("%1 encontró un ítem: %2.").arg(displayName(player), displayName(item)); });
    });
    connect(&racer, &Racer::used, this, [this, player](Item item) {
        emit sounded(Sound::UseItem);
        emit narrated([=] { return tr("%1 usó un ítem: %2.").arg(displayName(player), displayName(item)); });
    });
    if (!isPerson)
        return;
    connect(&racer, &Racer::walked, this, [this] { emit sounded(Sound::Step); });
    connect(&racer, &Racer::refused, this, [this, player](Refusal refusal) {
        emit sounded(Sound::Refusal);
        emit narrated([=] { return refusalText(refusal).arg(displayName(player)); });
    });
}

} // namespace puertas::tower
