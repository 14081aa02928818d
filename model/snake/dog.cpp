#include "model/snake/dog.h"

namespace puertas::snake {

void Dog::act(const Board& board, Situation& situation, const Guards& guards, EventLog log)
{
    const Field field{board, situation, guards};
    for (int number = 0; number < situation.dogs.size(); ++number) {
        const Cell from = situation.dogs[number];
        const int distance = stepsBetween(from, situation.snake);
        if (distance > range || field.isSnakeHidden())
            continue;
        for (const Cell cell : board.tiles.neighbours(from)) {
            if (stepsBetween(cell, situation.snake) < distance && field.isFree(cell)) {
                situation.dogs.set(number, cell);
                log.note(event::Stepped{{Actor::Kind::Dog, number}, directionFrom(from, cell)});
                break;
            }
        }
    }
}

} // namespace puertas::snake
