#include "model/rules/snake/way.h"

namespace puertas::snake {

Moves wayTo(const Field& field, Cell goal, bool plants)
{
    const Board& board = field.board;
    const Cell snake = field.situation.snake;
    if (!board.tiles.contains(goal) || board.pieceAt(goal, field.situation) == Piece::Wall)
        return {};
    Grid<bool> guardCells(board.width(), board.height());
    for (const GuardState& guard : field.guards)
        guardCells.set(guard.cell, true);
    const Field crowd{board, field.situation, field.guards, &guardCells};
    const auto isWalkable = [&](Cell cell) {
        const bool isRubble = board.has(Board::Entity::CrackedWall, cell) &&
                              board.pieceAt(cell, field.situation) == Piece::Floor;
        return cell == snake || crowd.isFree(cell) || isRubble || board.has(Board::Entity::Locker, cell);
    };

    Grid<std::optional<Direction>> onward(board.width(), board.height());
    std::vector reached{goal};
    for (std::size_t next = 0; next < reached.size() && !onward[snake]; ++next) {
        for (const Cell cell : board.tiles.neighbours(reached[next])) {
            if (!onward[cell] && isWalkable(cell)) {
                onward.set(cell, directionFrom(cell, reached[next]));
                reached.push_back(cell);
            }
        }
    }
    Moves moves;
    for (Cell at = snake; at != goal && onward[at]; at = moves.back().targetFrom(at))
        moves.push_back({onward[at], plants && at == snake});
    return moves;
}

} // namespace puertas::snake
