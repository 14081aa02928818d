#include "model/snake/guard.h"

namespace puertas::snake {
namespace {

/// Past this many guards, a grid of their cells pays for itself.
constexpr std::size_t fewestInCrowd = 16;

GuardState wandered(const Field& field, GuardState guard, Random random)
{
    auto choices = field.board.tiles.neighbours(guard.cell);
    choices.removeIf([&](Cell cell) { return !field.isFree(cell); });
    return choices.isEmpty() ? guard : GuardState{random.pick(choices)};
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

QString imageOf(Duty duty)
{
    switch (duty) {
    case Duty::Wandering: return "guard.png";
    case Duty::Patrolling: return "guard-patrol.png";
    case Duty::Sentry: return "guard-sentry.png";
    }
    return {};
}

Guards Guard::plan(const Field& field, int turn)
{
    return moveOneByOne(field, [turn](const Field& soFar, std::size_t number) {
        const Lap& lap = soFar.board.laps[number];
        const GuardState guard = soFar.guards[number];
        return lap.empty()
                   ? wandered(soFar, guard, Random(mix(soFar.board.seed) + quint64(turn) * 65536 + number))
                   : patrolled(soFar, guard, lap);
    });
}

Guards Guard::follow(const Field& field, const Guards& plan)
{
    if (!field.board.hasProps) // Then Snake could only be in a guard's way by being seen first.
        return plan;
    return moveOneByOne(field, [&plan](const Field& soFar, std::size_t number) {
        return soFar.isFree(plan[number].cell) ? plan[number] : soFar.guards[number];
    });
}

void Guard::setNextCell(Cell next)
{
    m_nextStep = next == position() ? std::nullopt : std::optional(directionFrom(position(), next));
    emit nextStepChanged();
}

} // namespace puertas::snake
