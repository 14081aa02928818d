#include "model/snake/field.h"

namespace puertas::snake {
namespace {

template <typename Visit>
void forEachEnemy(const Field& field, Visit visit)
{
    for (int number = 0; number < std::ssize(field.guards); ++number)
        visit(Watcher{{Actor::Kind::Guard, number}, field.guards[number].cell});
    if (field.situation.metalGear)
        visit(Watcher{{Actor::Kind::MetalGear}, *field.situation.metalGear});
}

} // namespace

Watchers Field::watchersOfSnake() const
{
    Watchers watchers;
    forEachEnemy(*this, [&](const Watcher& enemy) {
        if (enemySees(enemy.cell, situation.snake))
            watchers.push_back(enemy);
    });
    return watchers;
}

std::vector<Cell> Field::watchedCells() const
{
    std::vector<Cell> cells;
    forEachEnemy(*this, [&](const Watcher& enemy) {
        for (const Cell cell : board.tiles.neighbours(enemy.cell))
            if (enemySees(enemy.cell, cell))
                cells.push_back(cell);
    });
    return cells;
}

} // namespace puertas::snake
