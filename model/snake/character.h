#pragma once

#include "model/core/cell.h"

#include <QObject>

#include <optional>

namespace puertas::snake {

/// Someone on the map. Characters announce what the rules have decided, and only their Mission moves them.
class Character : public QObject {
    Q_OBJECT

public:
    Cell position() const { return m_position; }
    virtual QString image() const = 0;

    void moveUp() { step(Direction::Up); }
    void moveRight() { step(Direction::Right); }
    void moveDown() { step(Direction::Down); }
    void moveLeft() { step(Direction::Left); }

    /// Steps if the cell is a neighbour, and otherwise jumps, as when several turns are taken back.
    void goTo(Cell cell);

signals:
    void stepped(puertas::Direction direction);
    void jumped();

protected:
    explicit Character(Cell position) : m_position(position) {}

private:
    void step(Direction direction);

    Cell m_position;
};

class Snake final : public Character {
public:
    explicit Snake(Cell position) : Character(position) {}
    QString image() const override { return "snake.png"; }
};

enum class Duty { Wandering, Patrolling, Sentry };

/// The duty of a guard whose patrol or lap has so many corners.
constexpr Duty dutyOf(std::size_t corners)
{
    return corners == 0 ? Duty::Wandering : corners == 1 ? Duty::Sentry : Duty::Patrolling;
}

QString imageOf(Duty duty);

class Guard final : public Character {
    Q_OBJECT

public:
    Guard(Cell position, Duty duty) : Character(position), m_duty(duty) {}

    QString image() const override { return imageOf(m_duty); }
    /// Nothing if it will stay where it is.
    std::optional<Direction> nextStep() const { return m_nextStep; }
    void setNextStep(Cell next);

signals:
    void nextStepChanged();

private:
    Duty m_duty;
    std::optional<Direction> m_nextStep;
};

class MetalGear final : public Character {
    Q_OBJECT

public:
    MetalGear(Cell position, int armor) : Character(position), m_armor(armor) {}

    QString image() const override { return "metalgear.png"; }
    /// At 0 it is gone.
    int armor() const { return m_armor; }
    void setArmor(int armor);

signals:
    void armorChanged(int armor);

private:
    int m_armor;
};

} // namespace puertas::snake
