#include "model/snake/classics.h"

#include "model/core/tr.h"

namespace puertas::snake {

QString displayName(Classic mission)
{
    switch (mission) {
    //: An aircraft shed: the name of a classic mission, and a look for a Snake map.
    case Classic::Hangar: return Tr::tr("Hangar");
    //: The name of one of Snake's three classic missions.
    case Classic::Almacen: return Tr::tr("Almacén");
    //: The name of the robot that hunts Snake, and of the mission in which it appears.
    case Classic::MetalGear: return Tr::tr("Metal Gear");
    }
    return {};
}

Map openField(int width, int height)
{
    Map map;
    map.pieces = Grid(width, height, Piece::Floor);
    map.scatter.snake = true;
    map.scatter.keys = 1;
    map.scatter.exit = Piece::Exit;
    map.scatter.guards = std::nullopt;
    return map;
}

Map classicMap(Classic mission)
{
    if (mission == Classic::Hangar)
        return openField(7, 7);

    Map map = openField(9, 9);
    map.scatter.keys = 0;
    if (mission == Classic::Almacen) {
        map.scatter.c4 = 1;
        map.scatter.exit = Piece::ReinforcedExit;
        return map;
    }
    map.scatter.c4 = 3;
    map.scatter.guards = 0;
    map.scatter.metalGear = true;
    for (const int x : {2, 4, 6})
        for (const int y : {2, 4, 6})
            map.pieces.set({x, y}, Piece::Wall);
    return map;
}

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
