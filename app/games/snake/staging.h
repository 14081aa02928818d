#pragma once

#include "app/scene/tween.h"
#include "model/snake/mission.h"

#include <map>

namespace puertas::snake {

/// The parts of a turn, in the order in which they are shown.
enum class Beat { Snake, SetOff, Enemies, Result };

/// Spreads a turn, which the mission plays in an instant, over its beats.
///
/// Whatever shows or sounds a mission asks for a beat, and reads the state from here: the one after Snake's
/// move until the enemies' beat, and then the turn's last. Snake's beat is at once. The next turn, an undo or
/// a seek brings all that is left at once too, so nothing waits for the show.
class Staging : public QObject {
    Q_OBJECT

public:
    explicit Staging(const Mission& mission);

    const Mission& mission() const { return m_mission; }
    const Board& board() const { return m_mission.board(); }
    const State& state() const { return m_beat < Beat::Enemies ? m_midway : m_outcome; }
    const State& outcome() const { return m_outcome; }
    const Situation& situation() const { return state().situation; }
    Field field() const { return fieldOf(state()); }
    /// Whether it is Snake's move that presses or frees a plate in this turn, and not the enemies'.
    bool doesSnakeMovePlates() const { return m_doesSnakeMovePlates; }

    /// Does something when this turn gets to a beat, or now if it has.
    void at(Beat beat, std::function<void()> act);
    /// Does it now, and at each of these beats of every turn.
    void follow(const std::vector<Beat>& beats, const QObject* owner, const std::function<void()>& show);
    /// Puts a signal's slot off until a beat.
    template <typename Sender, typename... Values, typename Slot>
    void cue(const Sender& sender, void (Sender::*signal)(Values...), Beat beat, Slot slot)
    {
        connect(&sender, signal, this, [=, this](Values... values) {
            at(beat, [=] {
                if constexpr (std::invocable<Slot, Values...>)
                    slot(values...);
                else
                    slot();
            });
        });
    }

signals:
    void reached(puertas::snake::Beat beat);

private:
    Field fieldOf(const State& state) const { return {board(), state.situation, state.guards}; }
    void begin(const State& midway);
    void advance();
    void wait();
    void finish();

    const Mission& m_mission;
    State m_midway;
    State m_outcome;
    Beat m_beat = Beat::Result;
    bool m_doesSnakeMovePlates = false;
    bool m_setsOff = false; ///< If not, that beat takes no time.
    std::multimap<Beat, std::function<void()>> m_pending;
    Tween m_clock;
};

} // namespace puertas::snake
