#pragma once

#include "model/rules/snake/field.h"

/// Why a dog or Metal Gear has just stepped from one cell to another, in the field that it left behind.
namespace puertas::snake {

inline bool isRetreat(const Field& after, Cell from, Cell to)
{
    return stepsBetween(to, after.situation.snake) > stepsBetween(from, after.situation.snake);
}

/// Whether another step was as good, so that the order of the directions decided.
inline bool isTie(const Field& after, Cell from, Cell to)
{
    const Cell snake = after.situation.snake;
    return from != to && std::ranges::any_of(after.board.tiles.neighbours(from), [&](Cell other) {
               return after.isFree(other) && stepsBetween(other, snake) == stepsBetween(to, snake);
           });
}

} // namespace puertas::snake
