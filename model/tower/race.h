#pragma once

#include "model/tower/door.h"
#include "model/tower/racer.h"

#include <QObject>

#include <map>

namespace puertas::tower {

/// One game of La Torre. It reads no clock: whoever runs it calls tick().
class Race : public QObject {
    Q_OBJECT

public:
    explicit Race(const Setup& setup);
    /// A recorded race, at a state that rerun() gave for it.
    Race(const Recording& recording, RaceState state);

    const Tower& tower() const { return m_recording.setup.tower; }
    const RaceState& state() const { return m_state; }
    const Racer& racer(Player player) const { return m_racers[player]; }
    const Door& door(DoorRef ref) const { return m_doors.at(ref); }
    std::vector<DoorRef> revealedDoors() const;
    bool isOver() const { return m_state.outcome.has_value(); }
    /// The ticks that have run, without the inputs that wait for the next.
    Recording recording() const;

    // These do nothing once the race is over.

    /// The action takes effect in the coming tick.
    void apply(Player player, Action action);
    void tick();
    /// Runs the coming tick with the inputs that a recording has for it.
    void tickAsIn(const Recording& recording);

signals:
    void ticked();
    void ended(puertas::tower::Outcome outcome);

private:
    void showRevealed(const std::vector<DoorRef>& before);

    Recording m_recording;
    RaceState m_state;
    PerPlayer<Racer> m_racers{Racer(Mario, m_state), Racer(Luigi, m_state)};
    std::map<DoorRef, Door> m_doors;
};

} // namespace puertas::tower
