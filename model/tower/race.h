#pragma once

#include "model/rules/tower/tick.h"
#include "model/tower/tower.h"

#include <QObject>

#include <map>

namespace puertas::tower {

/// A door during a race. It announces what the rules have decided, and only its Race changes it.
class Door : public QObject {
    Q_OBJECT

public:
    Door(DoorRef ref, DoorSpec spec) : m_ref(ref), m_spec(std::move(spec)) {}

    DoorRef ref() const { return m_ref; }
    /// Its position, destination and hidden item.
    const DoorSpec& spec() const { return m_spec; }
    bool isRevealed() const { return m_revealed; }

    void setRevealed(bool revealed)
    {
        if (std::exchange(m_revealed, revealed) != revealed)
            emit revealedChanged(revealed);
    }

signals:
    void entered(puertas::tower::Player player);
    void exited(puertas::tower::Player player);
    void revealedChanged(bool revealed);
    /// It was slammed or is free again, or a lever has changed its floor.
    void changed();

private:
    DoorRef m_ref;
    DoorSpec m_spec;
    bool m_revealed = false;
};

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

    bool isDazed() const { return m_race.isDazed(m_player); }

    void announce(const Happenings& happened, const Happenings& toRival);

signals:
    /// A step, or just a turn at the platform's end.
    void walked();
    void enteredDoor();
    void arrived();
    void found(puertas::tower::Item item);
    void used(puertas::tower::Item item);
    void foundKey();
    void tricked(puertas::tower::Trick trick);
    void shoved();
    void refused(puertas::tower::Refusal refusal);

private:
    Player m_player;
    const RaceState& m_race;
};

/// One game of La Torre. It reads no clock: whoever runs it calls tick().
///
/// The rules are in runTick(), which changes a plain RaceState and says what happened to each player. A race
/// records the inputs, runs that function, and has its racers and doors announce the result.
class Race : public QObject {
    Q_OBJECT

public:
    explicit Race(const Setup& setup);
    /// A recorded race, at a state that rerun() gave for it.
    Race(const Recording& recording, RaceState state);

    const Setup& setup() const { return m_recording.setup; }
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
    /// By a lever.
    void floorChanged(int floor);
    void ticked();
    void ended(puertas::tower::Outcome outcome);

private:
    void showTricks(const PerPlayer<std::optional<Slam>>& slamsBefore, FloorSet pulledBefore);
    void showRevealed(const std::vector<DoorRef>& before);

    Recording m_recording;
    RaceState m_state;
    PerPlayer<Racer> m_racers{Racer(Mario, m_state), Racer(Luigi, m_state)};
    std::map<DoorRef, Door> m_doors;
};

} // namespace puertas::tower
