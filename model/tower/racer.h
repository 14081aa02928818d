#pragma once

#include "model/tower/tick.h"

#include <QObject>

namespace puertas::tower {

/// One player's side of a race, and the signals about it.
class Racer : public QObject {
    Q_OBJECT

public:
    Racer(Player player, const RaceState& race) : m_player(player), m_race(race) {}

    Player player() const { return m_player; }
    const RacerState& state() const { return m_race.racers[m_player]; }
    bool isFrozen() const { return m_race.isFrozen(m_player); }
    int speed() const { return m_race.speedOf(m_player); }
    int ticksUnder(Item item) const { return m_race.ticksUnder(item, m_player); }

    void announce(const Happenings& happened);

signals:
    /// A step, or just a turn at the platform's end.
    void walked();
    void enteredDoor();
    void arrived();
    void found(puertas::tower::Item item);
    void used(puertas::tower::Item item);
    void refused(puertas::tower::Refusal refusal);

private:
    Player m_player;
    const RaceState& m_race;
};

} // namespace puertas::tower
