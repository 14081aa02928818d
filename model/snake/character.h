#pragma once

#include "model/rules/snake/state.h"
#include "model/snake/map.h"

#include <QObject>

namespace puertas::snake {

/// Someone on the map in one Mission. Only the mission moves it, as the rules have decided, and its signals
/// tell the scene.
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
    /// Steps if the cell is a neighbour, and otherwise jumps.
    void goTo(Cell cell);

    /// Becomes what it is in a state, whether that is the next one or many turns away.
    virtual void catchUp(const State& state) = 0;

signals:
    void stepped(puertas::Direction direction);
    void jumped();

protected:
    explicit Character(Cell position) : m_position(position) {}

private:
    Cell m_position;
};

/// The player's character. He picks things up and pushes crates by walking onto them, and blasts his way with
/// C4.
class Snake final : public Character {
    Q_OBJECT

public:
    explicit Snake(Cell position, int keysToFind = 0) : Character(position), m_keysToFind(keysToFind) {}

    QString image() const override { return "snake.png"; }
    void catchUp(const State& state) override;

    // What he carries.
    int keys() const { return m_keys; }
    int c4() const { return m_c4; }

signals:
    void loadChanged();

private:
    int m_keysToFind;
    int m_keys = 0;
    int m_c4 = 0;
};

/// An enemy who wanders or walks a lap, whatever Snake does. So its next step is known a turn ahead.
class Guard final : public Character {
    Q_OBJECT

public:
    Guard(int number, Cell position, Duty duty) : Character(position), m_number(number), m_duty(duty) {}

    QString image() const override { return imageOf(m_duty); }
    void catchUp(const State& state) override { goTo(state.guards[m_number].cell); }

    /// Nothing if it will stay where it is.
    std::optional<Direction> nextStep() const { return m_nextStep; }
    void setNextCell(Cell next);

signals:
    void nextStepChanged();

private:
    int m_number;
    Duty m_duty;
    std::optional<Direction> m_nextStep;
};

/// An enemy who comes for Snake while it smells him, and otherwise stays where it is.
class Dog final : public Character {
    Q_OBJECT

public:
    Dog(int number, Cell position) : Character(position), m_number(number) {}

    QString image() const override { return "dog.png"; }
    void catchUp(const State& state) override { goTo(state.situation.dogs[m_number]); }

private:
    int m_number;
};

/// The enemy that comes for Snake, and loses armor by treading on his charges.
class MetalGear final : public Character {
    Q_OBJECT

public:
    MetalGear(Cell position, int armor) : Character(position), m_armor(armor) {}

    QString image() const override { return "metalgear.png"; }
    void catchUp(const State& state) override;

    /// At 0 it is a wreck, which is in nobody's way.
    int armor() const { return m_armor; }

signals:
    void armorChanged(int armor);

private:
    int m_armor;
};

} // namespace puertas::snake
