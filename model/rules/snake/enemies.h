#pragma once

#include "model/rules/snake/field.h"

namespace puertas::snake {

/// No blast can be made with a guard this many steps away or fewer.
inline constexpr int guardEarshot = 3;
/// How far a dog smells Snake: in steps, through any wall.
inline constexpr int dogRange = 4;

/// Where the guards mean to stand after a turn, choosing one after another while Snake stands still. They
/// wander or walk a lap whatever he does, so this is known a turn ahead.
Guards planGuards(const Field& field, int turn);
/// Where they do stand, once Snake has moved. One whose planned cell is no longer free stays.
Guards followPlan(const Field& field, const Guards& plan);

/// Whether a dog on some cell comes for Snake.
inline bool smellsSnake(const Field& field, Cell dog)
{
    return stepsBetween(dog, field.situation.snake) <= dogRange && !field.isSnakeHidden();
}
/// The open ground on which some dog would smell him.
Cells smeltCells(const Field& field);

/// One after another, each that smells Snake takes the first free neighbour that is nearer to him.
void moveDogs(const Board& board, Situation& situation, const Guards& guards, EventLog log);

/// If it lives, it takes the free neighbour nearest to Snake as the crow flies, even one that leads away from
/// him. It loses armor by treading on a charge.
void moveMetalGear(const Board& board, Situation& situation, const Guards& guards, EventLog log);

} // namespace puertas::snake
