#pragma once

#include "model/snake/state.h"

#include <QObject>

namespace puertas::snake {

/// Someone on the map.
///
/// Each kind of character holds its own rules, as static functions over plain values, which is how the solver
/// calls them. An object is that character in one Mission: only the mission moves it, and its signals tell
/// the scene.
class Character : public QObject {
    Q_OBJECT

public:
    Cell position() const { return m_position; }
    virtual QString image() const = 0;

    void moveUp() { step(Direction::Up); }
    void moveRight() { step(Direction::Right); }
    void moveDown() { step(Direction::Down); }
    void moveLeft() { step(Direction::Left); }
    void step(Direction direction);

    /// Becomes what it is in a state, whether that is the next one or many turns away.
    virtual void catchUp(const State& state) = 0;

signals:
    void stepped(puertas::Direction direction);
    void jumped();

protected:
    explicit Character(Cell position) : m_position(position) {}

    /// Steps if the cell is a neighbour, and otherwise jumps.
    void goTo(Cell cell);

private:
    Cell m_position;
};

} // namespace puertas::snake
