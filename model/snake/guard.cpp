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
    const Board& board = field.board;
    Guards guards = field.guards;
    std::optional<Grid<bool>> taken;
    if (guards.size() >= fewestInCrowd) {
        taken.emplace(board.width(), board.height());
        for (const GuardState& guard : guards)
            taken->set(guard.cell, true);
    }

    const Field soFar{board, field.situation, guards, taken ? &*taken : nullptr};
    for (std::size_t number = 0; number < guards.size(); ++number) {
        const GuardState before = guards[number];
        const Lap& lap = board.laps[number];
        guards[number] =
            lap.empty() ? wandered(soFar, before, Random(mix(board.seed) + quint64(turn) * 65536 + number))
                        : patrolled(soFar, before, lap);
        if (taken) {
            taken->set(before.cell, false);
            taken->set(guards[number].cell, true);
        }
    }
    return guards;
}

void Guard::setNextCell(Cell next)
{
    m_nextStep = next == position() ? std::nullopt : std::optional(directionFrom(position(), next));
    emit nextStepChanged();
}

} // namespace puertas::snake
