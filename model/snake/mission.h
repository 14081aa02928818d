#pragma once

#include "model/rules/snake/history.h"
#include "model/snake/character.h"
#include "model/snake/map.h"

#include <QObject>

namespace puertas::snake {

/// One game of Snake, with unlimited undo and redo.
///
/// It holds the present State and the History that led there. A move or a redo goes through playTurn(), and
/// each event of that turn becomes a step of a character or a signal here, which the scene, the sound and the
/// narration follow. Undo and seeking have no events: the characters just catch up with the state.
class Mission : public QObject {
    Q_OBJECT

public:
    /// The map must be dealt and free of errors.
    explicit Mission(const Map& dealt) : Mission(dealt, History(dealt)) {}
    /// At the start of a history of that map, as if its moves had been played and then all taken back.
    Mission(Map dealt, History history);

    const Map& map() const { return m_map; }
    const Board& board() const { return m_history.board(); }
    const History& history() const { return m_history; }
    const State& state() const { return m_state; }
    Status status() const { return m_state.situation.status; }
    int keysCarried() const { return m_snake.keys(); }
    Field field() const { return {board(), m_state.situation, m_state.guards}; }

    const Snake& snake() const { return m_snake; }
    const std::vector<std::unique_ptr<Guard>>& guards() const { return m_guards; }
    const std::vector<std::unique_ptr<Dog>>& dogs() const { return m_dogs; }
    /// Null on a map that never had one.
    const MetalGear* metalGear() const { return m_metalGear.get(); }

    std::vector<Cell> dangerousCells(bool planting = false) const
    {
        return snake::dangerousCells(board(), m_state, planting);
    }
    /// The turns up to the present one, without those that were taken back.
    Recording recording() const;

    /// Does nothing once the mission has ended.
    void play(Move move);

    bool canUndo() const { return m_state.turn > 0; }
    bool canRedo() const { return m_state.turn < m_history.length(); }
    void undo();
    void redo();
    /// Goes to any turn of the history, and announces none of the events on the way.
    void seek(int turn);

signals:
    /// First of a turn that is played or redone, with the state between Snake's move and the enemies'.
    void turnBegan(const puertas::snake::State& midway);
    /// Last of such a turn.
    void turnEnded();
    /// First of an undo or a seek.
    void seekBegan();

    void refused(puertas::snake::Refusal refusal, puertas::Cell target);
    void pickedUp(puertas::snake::Piece piece, puertas::Cell cell);
    void pushed(int crate);
    void crawled(puertas::Cell from, puertas::Cell to);
    /// In a turn that is played, and not by undoing or seeking.
    void gatesMoved(int nowClosed);
    void camerasTurned();
    /// Snake has stepped into a locker.
    void hid();
    void planted(puertas::Cell cell);
    /// A cracked wall, or a reinforced exit.
    void blasted(puertas::Cell cell);
    void metalGearHit(int armorLeft);
    void seen(const puertas::snake::Watchers& by);
    /// After every turn, undo and redo, once the characters are in place.
    void changed();
    void ended(puertas::snake::Status status);

private:
    Character& characterOf(Actor actor);
    void announce(const State& before, Move move, const Events& events);
    void announce(const Event& event);
    std::vector<Cell> closedGates() const;
    Cell whereMetalGearFell() const;
    void settle();

    Map m_map;
    History m_history;
    State m_state;
    Snake m_snake;
    std::vector<std::unique_ptr<Guard>> m_guards;
    std::vector<std::unique_ptr<Dog>> m_dogs;
    std::unique_ptr<MetalGear> m_metalGear;
    std::vector<Cell> m_closedGates;
};

} // namespace puertas::snake
