#pragma once

#include "model/snake/character.h"
#include "model/snake/field.h"

namespace puertas::snake {

/// An enemy who comes for Snake while it smells him, and otherwise stays where it is.
class Dog final : public Character {
    Q_OBJECT

public:
    /// In steps, through any wall.
    static constexpr int range = 4;

    /// The part of a turn of all the dogs, one after another. Each takes the first free neighbour that is
    /// nearer to Snake.
    static void act(const Board& board, Situation& situation, const Guards& guards, EventLog log);

    Dog(int number, Cell position) : Character(position), m_number(number) {}

    QString image() const override { return "dog.png"; }
    void catchUp(const State& state) override { goTo(state.situation.dogs[m_number]); }

private:
    int m_number;
};

} // namespace puertas::snake
