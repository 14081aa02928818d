#include "model/snake/classics.h"

#include "model/core/tr.h"

namespace puertas::snake {

QString displayName(Classic mission)
{
    switch (mission) {
    case Classic::Hangar: return Tr::tr("Hangar");
    case Classic::Almacen: return Tr::tr("Almacén");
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

} // namespace puertas::snake
