#pragma once

#include "model/snake/character.h"
#include "model/snake/field.h"

namespace puertas::snake {

enum class Duty { Wandering, Patrolling, Sentry };

/// The duty of a guard whose patrol or lap has so many corners.
constexpr Duty dutyOf(std::size_t corners)
{
    return corners == 0 ? Duty::Wandering : corners == 1 ? Duty::Sentry : Duty::Patrolling;
}

QString imageOf(Duty duty);

/// An enemy who wanders or walks a lap, whatever Snake does. So its next step is known a turn ahead.
class Guard final : public Character {
    Q_OBJECT

public:
    /// No blast can be made with a guard this many steps away or fewer.
    static constexpr int earshot = 3;

    /// Where the guards mean to stand after a turn, choosing one after another while Snake stands still.
    static Guards plan(const Field& field, int turn);
    /// Where they do stand, once Snake has moved. One whose planned cell is no longer free stays.
    static Guards follow(const Field& field, const Guards& plan);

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

} // namespace puertas::snake
