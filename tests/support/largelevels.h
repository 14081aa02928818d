#pragma once

#include "model/level.h"
#include "model/rules/core/limits.h"
#include "model/snake/classics.h"
#include "model/snake/map.h"
#include "model/tower/generator.h"

namespace puertas::test {

inline snake::Map field(int side, int guards)
{
    snake::Map map = snake::openField(side, side);
    map.scatter.guards = guards;
    return *snake::deal(map, 1);
}

/// The largest map with the most guards. A wall keeps them from the bottom rows, where Snake can go up and
/// down for ever. With corners, each has a patrol whose every stretch crosses most of the map.
inline snake::Map fortress(int cornersEach)
{
    using snake::Piece;
    constexpr int last = limits::mapSide - 1;
    snake::Map map;
    map.seed = 1;
    map.pieces = Grid(limits::mapSide, limits::mapSide, Piece::Floor);
    map.pieces.set({128, 0}, Piece::Snake);
    map.pieces.set({last, 0}, Piece::Exit);
    for (int x = 0; x <= last; ++x)
        map.pieces.set({x, 2}, Piece::Wall);

    Random random(1);
    bool isAcross = true;
    for (int guard = 0; guard < limits::guards; ++guard) {
        Cell at{guard % 32 * 8, 4 + guard / 32 * 8};
        map.pieces.set(at, Piece::Guard);
        if (cornersEach == 0)
            continue;
        const auto farFrom = [&](int place) {
            return place < 128 ? last - random.below(40) : 3 + random.below(40);
        };
        for (Cell& corner : map.patrols.emplace_back(cornersEach)) {
            corner = at;
            int& axis = isAcross ? at.x : at.y;
            axis = farFrom(axis);
            isAcross = !isAcross;
        }
    }
    return map;
}

inline tower::Tower tallTower(int floors, int doors)
{
    tower::Tower tower;
    for (int floor = 0; floor < floors; ++floor) {
        tower.floors.push_back({5 * doors});
        for (int door = 0; door < doors; ++door)
            tower.floors.back().doors.push_back(
                {5 * door, DoorRef{door == 7 && floor + 1 < floors ? floor + 1 : floor, (door + 3) % doors}});
    }
    tower.floors.back().doors.front() = {0, {}, {}, true};
    return tower;
}

// Games that never end.

inline snake::Recording longMission(const snake::Map& map, int turns)
{
    return {map, *snake::movesFromText(QString("ud").repeated(turns / 2))};
}

inline tower::Recording longRace(const tower::Tower& tower, int ticks)
{
    tower::Recording race{tower::dealRace(tower, 1, true), ticks, {}};
    for (int tick = 1; tick <= ticks; tick += 5)
        race.inputs.push_back({tick, tower::Mario, tick % 2 ? tower::Action::Left : tower::Action::Right});
    return race;
}

inline halloween::Recording longNight(int inputs)
{
    halloween::Recording night{std::vector<halloween::Input>(5, Direction::Up)};
    night.inputs.insert(night.inputs.end(),
                        {Direction::Left, Direction::Left, Direction::Down}); // One visit.
    night.inputs.resize(inputs, Direction::Right);
    return night;
}

} // namespace puertas::test
