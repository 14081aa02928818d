#pragma once

#include "model/snake/board.h"
#include "model/snake/character.h"
#include "model/snake/event.h"
#include "model/snake/state.h"

namespace puertas::snake {

/// The enemy that comes for Snake, and loses armor by treading on his charges.
class MetalGear final : public Character {
    Q_OBJECT

public:
    /// Its part of a turn, if it lives. It takes the free neighbour nearest to Snake as the crow flies, even
    /// one that leads away from him.
    static void act(const Board& board, Situation& situation, const Guards& guards, EventLog log);

    MetalGear(Cell position, int armor) : Character(position), m_armor(armor) {}

    QString image() const override { return "metalgear.png"; }
    void catchUp(const State& state) override;

    /// At 0 it is gone.
    int armor() const { return m_armor; }

signals:
    void armorChanged(int armor);

private:
    int m_armor;
};

} // namespace puertas::snake
