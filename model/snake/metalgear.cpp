#include "model/snake/metalgear.h"

#include "model/snake/field.h"

namespace puertas::snake {

void MetalGear::act(const Board& board, Situation& situation, const Guards& guards, EventLog log)
{
    if (!situation.metalGear)
        return;
    const Field field{board, situation, guards};
    const Cell from = *situation.metalGear;
    std::optional<Cell> best;
    for (const Cell cell : board.tiles.neighbours(from))
        if ((!best || stepsBetween(cell, situation.snake) < stepsBetween(*best, situation.snake)) &&
            field.isFree(cell))
            best = cell;
    if (best) {
        situation.metalGear = best;
        log.note(event::Stepped{{Actor::Kind::MetalGear}, directionFrom(from, *best)});
    }

    if (situation.metalGear == situation.charge) {
        log.note(event::Blasted{*situation.charge});
        situation.charge.reset();
        if (--situation.armor == 0)
            situation.metalGear.reset();
    }
}

void MetalGear::catchUp(const State& state)
{
    goTo(state.situation.metalGear.value_or(position()));
    if (std::exchange(m_armor, state.situation.armor) != state.situation.armor)
        emit armorChanged(m_armor);
}

} // namespace puertas::snake
