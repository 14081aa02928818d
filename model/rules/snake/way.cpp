#include "model/rules/snake/way.h"

#include <map>
#include <queue>

namespace puertas::snake {

Moves wayTo(const Field& field, Cell goal)
{
    const Board& board = field.board;
    const Cell snake = field.situation.snake;
    std::map<Cell, Direction> onward;
    std::queue<Cell> waiting;
    if (board.tiles.contains(goal) && board.pieceAt(goal, field.situation) != Piece::Wall)
        waiting.push(goal);
    const auto isWalkable = [&](Cell cell) {
        const bool isRubble = board.has(Board::Entity::CrackedWall, cell) &&
                              board.pieceAt(cell, field.situation) == Piece::Floor;
        return cell == snake || field.isFree(cell) || isRubble || board.has(Board::Entity::Locker, cell);
    };
    for (; !waiting.empty() && !onward.contains(snake); waiting.pop())
        for (const Cell cell : board.tiles.neighbours(waiting.front()))
            if (isWalkable(cell) && onward.emplace(cell, directionFrom(cell, waiting.front())).second)
                waiting.push(cell);
    Moves moves;
    for (Cell at = snake; at != goal && onward.contains(at); at = at.toward(onward[at]))
        moves.push_back({onward[at]});
    return moves;
}

} // namespace puertas::snake
