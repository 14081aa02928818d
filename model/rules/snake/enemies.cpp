#include "model/rules/snake/enemies.h"

namespace puertas::snake {
namespace {

/// Past this many guards, a grid of their cells pays for itself.
constexpr std::size_t fewestInCrowd = 16;

GuardState wandered(const Field& field, GuardState guard, Random random)
{
    SmallList<Cell, allDirections.size()> choices;
    for (const Cell cell : field.board.tiles.neighbours(guard.cell))
        if (field.isFree(cell))
            choices.push_back(cell);
    return choices.empty() ? guard : GuardState{random.pick(choices)};
}

GuardState patrolled(const Field& field, GuardState guard, const Lap& lap)
{
    const int corner = (guard.lastCorner + 1) % int(lap.size());
    if (lap[corner] == guard.cell)
        return guard;
    const Cell next = guard.cell.toward(directionFrom(guard.cell, lap[corner]));
    return field.isFree(next) ? GuardState{next, next == lap[corner] ? corner : guard.lastCorner} : guard;
}

/// Each guard's step is chosen on the field as those before it have left it.
template <typename Choose>
Guards moveOneByOne(const Field& field, Choose choose)
{
    Guards guards = field.guards;
    std::optional<Grid<bool>> taken;
    if (guards.size() >= fewestInCrowd) {
        taken.emplace(field.board.width(), field.board.height());
        for (const GuardState& guard : guards)
            taken->set(guard.cell, true);
    }
    const Field soFar{field.board, field.situation, guards, taken ? &*taken : nullptr};
    for (std::size_t number = 0; number < guards.size(); ++number) {
        const GuardState before = std::exchange(guards[number], choose(soFar, number));
        if (taken) {
            taken->set(before.cell, false);
            taken->set(guards[number].cell, true);
        }
    }
    return guards;
}

} // namespace

Guards planGuards(const Field& field, int turn)
{
    return moveOneByOne(field, [turn](const Field& soFar, std::size_t number) {
        const Lap& lap = soFar.board.laps[number];
        const GuardState guard = soFar.guards[number];
        return lap.empty() ? wandered(soFar, guard,
                                      Random(mix(soFar.board.seed) + std::uint64_t(turn) * 65536 + number))
                           : patrolled(soFar, guard, lap);
    });
}

Guards followPlan(const Field& field, const Guards& plan)
{
    if (!field.board.hasProps) // Then Snake could only be in a guard's way by being seen first.
        return plan;
    return moveOneByOne(field, [&plan](const Field& soFar, std::size_t number) {
        return soFar.isFree(plan[number].cell) ? plan[number] : soFar.guards[number];
    });
}

Cells smeltCells(const Field& field)
{
    constexpr Cell reach{dogRange, dogRange};
    Cells cells;
    for (int number = 0; number < field.situation.dogs.size(); ++number) {
        const Cell dog = field.situation.dogs[number];
        for (const Cell cell : Area::between(dog - reach, dog + reach).cells())
            if (stepsBetween(cell, dog) <= dogRange && field.board.tiles.contains(cell) &&
                field.board.tiles[cell].terrain == Terrain::Floor &&
                !field.board.has(Board::Entity::Locker, cell))
                cells.insert(cell);
    }
    return cells;
}

void moveDogs(const Board& board, Situation& situation, const Guards& guards, EventLog log)
{
    const Field field{board, situation, guards};
    for (int number = 0; number < situation.dogs.size(); ++number) {
        const Cell from = situation.dogs[number];
        const int distance = stepsBetween(from, situation.snake);
        if (!smellsSnake(field, from))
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

void moveMetalGear(const Board& board, Situation& situation, const Guards& guards, EventLog log)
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

} // namespace puertas::snake
