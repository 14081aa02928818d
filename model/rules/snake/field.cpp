#include "model/rules/snake/field.h"

namespace puertas::snake {
namespace {

template <typename Visit>
void forEachEnemy(const Field& field, Visit visit)
{
    for (int number = 0; number < std::ssize(field.guards); ++number)
        visit(Watcher{{Actor::Kind::Guard, number}, field.guards[number].cell});
    for (int number = 0; number < field.situation.dogs.size(); ++number)
        visit(Watcher{{Actor::Kind::Dog, number}, field.situation.dogs[number]});
    if (field.situation.metalGear)
        visit(Watcher{{Actor::Kind::MetalGear}, *field.situation.metalGear});
}

} // namespace

bool Field::isPowered(const Circuit& circuit) const
{
    return std::ranges::all_of(circuit.plates, [this](Cell plate) { return isTaken(plate); });
}

bool Field::blocksSight(Cell cell) const
{
    if (!board.tiles.contains(cell))
        return true;
    const Piece piece = board.pieceAt(cell, situation);
    return piece == Piece::Wall || piece == Piece::CrackedWall || board.has(Board::Entity::Locker, cell) ||
           situation.crates.contains(cell) || hasEnemyAt(cell) || hasClosedGateAt(cell);
}

std::vector<Cell> Field::lineOfSight(Cell camera, Look look) const
{
    std::vector<Cell> line;
    for (Cell cell = camera; look && !blocksSight(cell = cell.toward(*look));)
        line.push_back(cell);
    return line;
}

bool Field::cameraSeesSnake(const Camera& camera) const
{
    const Cell snake = situation.snake;
    const Look look = camera.lookAfter(situation.cameraTurns);
    const bool isInLine =
        camera.cell.x == snake.x || camera.cell.y == snake.y; // Spares the solver most lines.
    return isInLine && look == directionFrom(camera.cell, snake) &&
           std::ranges::count(lineOfSight(camera.cell, look), snake) > 0;
}

Watchers Field::watchersOfSnake() const
{
    Watchers watchers;
    if (isSnakeHidden())
        return watchers;
    for (int number = 0; const Camera& camera : board.props.cameras) {
        if (cameraSeesSnake(camera))
            watchers.push_back({{Actor::Kind::Camera, number}, camera.cell});
        ++number;
    }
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
            if (enemySees(enemy.cell, cell) && !board.has(Board::Entity::Locker, cell))
                cells.push_back(cell);
    });
    for (const Camera& camera : board.props.cameras)
        std::ranges::copy(lineOfSight(camera.cell, camera.lookAfter(situation.cameraTurns)),
                          std::back_inserter(cells));
    return cells;
}

Props propsIn(const Field& field)
{
    Props props = field.board.props;
    for (int crate = 0; crate < field.situation.crates.size(); ++crate)
        props.crates[crate] = field.situation.crates[crate];
    for (int dog = 0; dog < field.situation.dogs.size(); ++dog)
        props.dogs[dog] = field.situation.dogs[dog];
    return props;
}

std::vector<Cell> cellsEverSeenBy(const Board& board, const Camera& camera)
{
    std::vector<Cell> cells;
    for (const Look look : camera.looks)
        for (Cell cell = camera.cell; look && board.tiles.contains(cell = cell.toward(*look)) &&
                                      board.pieceAt(cell, board.start.situation) != Piece::Wall;)
            cells.push_back(cell);
    return cells;
}

} // namespace puertas::snake
