#pragma once

#include "app/games/tower/match.h"
#include "model/tower/race.h"

#include <QWidget>

namespace puertas {
class Bindings;
class Label;
class Picture;
} // namespace puertas

namespace puertas::tower {

enum class Detail { Brief, Full };

/// A player's keys, one action a line. In full, each has its alternative.
QLayout* controlsOf(const Race& race, Player player, const Bindings& keys, Detail detail);
/// Who plays a side that has no keys to show.
QLayout* badgeOf(BotLevel level);

/// The side of the screen, or the half of its top, that is one player's: wins, floor, items in the order they
/// will be used, and a timer for each effect.
class RacerPanel : public QWidget {
    Q_OBJECT

public:
    /// The match is null for a replay, and the keys are null where no person plays.
    RacerPanel(const Race& race, Player player, Qt::Orientation orientation, const Match* match,
               const Bindings* keys);

    void showWins(int wins, int needed);
    /// A person has taken the bot's place.
    void showJoined();
    /// The ending takes room from a bar, and items no longer matter.
    void makeRoomForEnding();

private:
    QWidget* createPortrait(const Race& race);
    QWidget* createItemList();
    QWidget* createItemRow();
    QWidget* createTimer(const Race& race, Item item);

    const Racer& m_racer;
    Picture* m_wins;
    bool m_isUpright;
    QWidget* m_botBadge = nullptr;
    QWidget* m_keys = nullptr;
};

} // namespace puertas::tower
