#include "model/tower/generator.h"

namespace puertas::tower {
namespace {

constexpr int generatedFloors = 6;
constexpr int doorSpacing = doorWidth + 1;
constexpr int doorsPerItem = 5;

std::vector<int> doorCounts(int difficulty, Random& random)
{
    constexpr std::array<std::array<int, 2>, hardestDifficulty> choices{{{6, 6}, {10, 12}, {16, 18}}};
    const auto& counts = choices[difficulty - 1];
    std::vector<int> pool(counts.begin(), counts.end());
    while (std::ssize(pool) < generatedFloors)
        pool.push_back(random.pick(counts));

    std::vector<int> shuffled;
    while (!pool.empty())
        shuffled.push_back(random.take(pool));
    return shuffled;
}

int anyDoorBut(int excluded, const Floor& floor, Random& random)
{
    const int count = int(floor.doors.size());
    return (excluded + random.between(1, count - 1)) % count;
}

void hideItems(Floor& floor, Random& random)
{
    std::vector<DoorSpec*> empty;
    for (DoorSpec& door : floor.doors)
        empty.push_back(&door);
    for (std::size_t i = 0; i < floor.doors.size() / doorsPerItem; ++i) {
        DoorSpec* door = random.take(empty);
        door->loot = random.pick(drawnItems);
    }
}

} // namespace

Tower generateTower(int difficulty, Seed seed)
{
    Random random(seed);
    Tower tower;
    tower.difficulty = difficulty;

    std::vector<int> wayOut; // Each floor's way down, or its gold door.
    for (const int count : doorCounts(difficulty, random)) {
        Floor floor{count * doorSpacing + 1};
        for (int i = 0; i < count; ++i)
            floor.doors.push_back({1 + i * doorSpacing});
        tower.floors.push_back(floor);
        wayOut.push_back(random.below(count));
    }

    for (const DoorRef ref : tower.allDoors()) {
        DoorSpec& door = tower.door(ref);
        const int below = ref.floor + 1;
        if (ref.door != wayOut[ref.floor])
            door.to = DoorRef{ref.floor, anyDoorBut(ref.door, tower.floors[ref.floor], random)};
        else if (ref.floor < tower.lastFloor())
            door.to = DoorRef{below, anyDoorBut(wayOut[below], tower.floors[below], random)};
        else
            door.gold = true;
    }
    for (int floor = 0; floor < tower.lastFloor(); ++floor)
        hideItems(tower.floors[floor], random);
    tower.start = tower.startCells();
    return tower;
}

} // namespace puertas::tower
