#include "model/snake/puzzles/idea.h"

#include "model/core/tr.h"

namespace puertas::snake {
namespace {

using IsAt = bool (*)(const Field&, Cell);

bool isCrateAt(const Field& field, Cell cell)
{
    return field.situation.crates.contains(cell);
}

bool isGuardAt(const Field& field, Cell cell)
{
    return field.hasGuardWithin(0, cell);
}

bool isDogAt(const Field& field, Cell cell)
{
    return field.situation.dogs.contains(cell);
}

bool opensGate(IsAt isBearerAt, const Field& before, Cell entered)
{
    const Board& board = before.board;
    return board.has(Board::Entity::Gate, entered) &&
           std::ranges::any_of(board.props.circuits[board.tiles[entered].index].plates,
                               [&](Cell plate) { return isBearerAt(before, plate); });
}

/// Whether a camera looks Snake's way, and the first thing that it cannot see through passes a test.
template <typename Test>
bool isSightCutBy(const Field& field, Test test)
{
    const Cell snake = field.situation.snake;
    return std::ranges::any_of(field.board.props.cameras, [&](const Camera& camera) {
        const Look look = camera.lookAfter(field.situation.cameraTurns);
        if ((camera.cell.x != snake.x && camera.cell.y != snake.y) ||
            look != directionFrom(camera.cell, snake) ||
            std::ranges::count(cellsEverSeenBy(field.board, camera), snake) == 0)
            return false;
        const std::vector<Cell> line = field.lineOfSight(camera.cell, look);
        return test(field, (line.empty() ? camera.cell : line.back()).toward(*look));
    });
}

bool isGuardStoppedByCrate(const Field& before, const Field& after)
{
    for (std::size_t i = 0; i < after.guards.size(); ++i) {
        const Lap& lap = after.board.laps[i];
        const auto [cell, lastCorner] = after.guards[i];
        if (dutyOf(lap.size()) == Duty::Patrolling && before.guards[i].cell == cell &&
            isCrateAt(after, cell.toward(directionFrom(cell, lap[(lastCorner + 1) % lap.size()]))))
            return true;
    }
    return false;
}

bool isSmelt(const Situation& situation, int dog)
{
    return stepsBetween(situation.dogs[dog], situation.snake) <= dogRange;
}

template <typename Test>
bool isAnyDog(const Field& field, Test test)
{
    for (int dog = 0; dog < field.situation.dogs.size(); ++dog)
        if (test(dog))
            return true;
    return false;
}

bool isDogStoppedByCrate(const Field& before, const Field& after)
{
    const Cell snake = after.situation.snake;
    return isAnyDog(after, [&](int dog) {
        const Cell cell = after.situation.dogs[dog];
        return isSmelt(after.situation, dog) && before.situation.dogs[dog] == cell &&
               std::ranges::any_of(after.board.tiles.neighbours(cell), [&](Cell next) {
                   return isCrateAt(after, next) && stepsBetween(next, snake) < stepsBetween(cell, snake);
               });
    });
}

} // namespace

bool happens(Idea idea, const Field& before, const Field& after)
{
    const Cell snake = after.situation.snake;
    switch (idea) {
    case Idea::CrateOpensGate: return opensGate(isCrateAt, before, snake);
    case Idea::GuardOpensGate: return opensGate(isGuardAt, before, snake);
    case Idea::DogOpensGate: return opensGate(isDogAt, before, snake);
    case Idea::CrateBlindsCamera: return isSightCutBy(after, isCrateAt);
    case Idea::GuardBlindsCamera: return isSightCutBy(after, isGuardAt);
    case Idea::DogBlindsCamera: return isSightCutBy(after, isDogAt);
    case Idea::CrateStopsGuard: return isGuardStoppedByCrate(before, after);
    case Idea::CrateStopsDog: return isDogStoppedByCrate(before, after);
    case Idea::LockerHidesFromGuard: return after.isSnakeHidden() && after.hasGuardWithin(1, snake);
    case Idea::LockerHidesFromCamera:
        return isSightCutBy(
            after, [snake](const Field& field, Cell cell) { return cell == snake && field.isSnakeHidden(); });
    case Idea::DuctShakesOffDog: break;
    }
    return stepsBetween(before.situation.snake, snake) > 1 &&
           isAnyDog(before, [&](int dog) { return isSmelt(before.situation, dog); });
}

QString tipFor(Idea idea)
{
    switch (idea) {
    case Idea::CrateOpensGate:
        return Tr::tr(
            "La compuerta queda abierta mientras un cajón pise su placa. Pensá de qué lado vas a empujar.");
    case Idea::GuardOpensGate:
        return Tr::tr("A la placa le da igual quién la pise. Mirá por dónde pasa el guardia.");
    case Idea::DogOpensGate:
        return Tr::tr("Un perro pesa lo suficiente para una placa, y va adonde lo lleve tu olor.");
    case Idea::CrateBlindsCamera: return Tr::tr("La cámara no ve a través de un cajón.");
    case Idea::GuardBlindsCamera: return Tr::tr("La cámara no ve a través de un guardia.");
    case Idea::DogBlindsCamera:
        return Tr::tr("La cámara no ve a través de un perro, y él va adonde lo lleve tu olor.");
    case Idea::CrateStopsGuard: return Tr::tr("Un guardia se queda quieto si un cajón le corta la ronda.");
    case Idea::CrateStopsDog: return Tr::tr("Un perro no sabe rodear un cajón.");
    case Idea::LockerHidesFromGuard:
        return Tr::tr("En el casillero podés esperar a que el guardia te pase por al lado.");
    case Idea::LockerHidesFromCamera:
        return Tr::tr("En el casillero la cámara no te ve, y podés esperar a que parpadee.");
    case Idea::DuctShakesOffDog: break;
    }
    return Tr::tr("Un perro no entra en el conducto. Hacelo venir, y salí por la otra punta.");
}

} // namespace puertas::snake
