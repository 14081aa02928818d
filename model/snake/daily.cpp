#include "model/snake/daily.h"

#include "model/snake/classics.h"

namespace puertas::snake {

Map dailyMap(Seed seed)
{
    Random random(mix(seed));
    Map map = openField(13, 9);

    // Short walls, each inside its own 4×4 block and clear of the edge, can never close a room.
    for (int x = 1; x < map.pieces.width() - 1; x += 4) {
        for (int y = 1; y < map.pieces.height() - 1; y += 4) {
            const Direction way = random.chance(50) ? Direction::Up : Direction::Right;
            const int offset = random.below(3);
            Cell cell = Cell{x, y} + (way == Direction::Up ? Cell{offset, 0} : Cell{0, offset});
            for (int length = random.between(2, 3); length > 0; --length, cell = cell.toward(way))
                map.pieces.set(cell, Piece::Wall);
        }
    }
    map.scatter.keys = random.between(1, 3);
    if (random.chance(40)) {
        map.scatter.c4 = 1;
        map.scatter.exit = Piece::ReinforcedExit;
    }
    return map;
}

} // namespace puertas::snake
