#include "model/tower/generator.h"

namespace puertas::tower {
namespace {

constexpr int classicFloors = 6;
constexpr int floorsWithTricks = 8;
constexpr int doorSpacing = doorWidth + 1;
constexpr int doorsPerItem = 5;

std::vector<int> doorCounts(int floors, int difficulty, Random& random)
{
    constexpr std::array<std::array<int, 2>, hardestDifficulty> choices{{{6, 6}, {10, 12}, {16, 18}}};
    const auto& counts = choices[difficulty - 1];
    std::vector<int> pool(counts.begin(), counts.end());
    while (std::ssize(pool) < floors)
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

Tower drawTower(int floors, int difficulty, Random& random)
{
    Tower tower;
    tower.difficulty = difficulty;

    std::vector<int> wayOut; // Each floor's way down, or its gold door.
    for (const int count : doorCounts(floors, difficulty, random)) {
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

int wayDownOf(const Tower& tower, int floor)
{
    int door = 0;
    while (!tower.leadsDown({floor, door}) && !tower.door({floor, door}).gold)
        ++door;
    return door;
}

/// A false door that has no piece yet.
DoorSpec& spareDoorOn(Tower& tower, int floor, Random& random)
{
    std::vector<DoorSpec*> spare;
    for (DoorSpec& door : tower.floors[floor].doors)
        if (door.to->floor == floor && door.fitting == Fitting::None && !door.isWired)
            spare.push_back(&door);
    return *random.pick(spare);
}

/// It stands beside the door by which racers come to its floor, and sends the way down that they took across
/// the floor above.
void addLever(Tower& tower, int floor, Random& random)
{
    const int landing = tower.door({floor - 1, wayDownOf(tower, floor - 1)}).to->door;
    tower.floors[floor].lever = Lever{doorSpacing * (landing + random.below(2))};
    std::vector<DoorSpec>& above = tower.floors[floor - 1].doors;
    const int way = wayDownOf(tower, floor - 1);
    const int count = int(above.size());
    above[way].isWired = above[(way + count / 2 + random.between(-1, 1)) % count].isWired = true;
}

void addPadlock(Tower& tower, int floor, Random& random)
{
    DoorSpec& locked = spareDoorOn(tower, floor, random);
    locked.fitting = Fitting::Padlock;
    locked.to = DoorRef{floor + 1, anyDoorBut(wayDownOf(tower, floor + 1), tower.floors[floor + 1], random)};
    spareDoorOn(tower, floor - 1, random).fitting = Fitting::Key;
}

} // namespace

Tower generateTower(int difficulty, Seed seed)
{
    Random random(seed);
    return drawTower(classicFloors, difficulty, random);
}

Tower generateTowerWithTricks(int difficulty, Seed seed)
{
    constexpr int percentIron = 70;
    Random random(mix(seed));
    Tower tower = drawTower(floorsWithTricks, difficulty, random);
    tower.rules.hasShoves = true;
    for (const int floor : {5, 6, 7})
        addLever(tower, floor, random);
    for (const int floor : {2, 3, 4})
        addPadlock(tower, floor, random);
    for (const DoorRef ref : tower.allDoors())
        if (DoorSpec& door = tower.door(ref);
            ref.floor < tower.lastFloor() && door.fitting == Fitting::None && random.chance(percentIron))
            door.fitting = Fitting::Iron;
    return tower;
}

} // namespace puertas::tower
