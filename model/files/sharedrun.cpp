#include "model/files/sharedrun.h"

#include "model/snake/map.h"

namespace puertas::files {
namespace {

// Each deals a level as a recording's was dealt, and puts it in that one's place.

void redeal(const snake::Map& map, Replay& replay)
{
    snake::Map& played = std::get<snake::Recording>(replay).map;
    played = *snake::deal(map, map.seed.value_or(played.seed.value_or(0)));
}

void redeal(tower::Tower tower, Replay& replay)
{
    tower::Tower& played = std::get<tower::Recording>(replay).setup.tower;
    for (const DoorRef ref : tower.allDoors())
        if (std::holds_alternative<tower::RandomItem>(tower.door(ref).loot) && played.has(ref))
            tower.door(ref).loot = played.door(ref).loot;
    played = tower;
}

void redeal(const halloween::Street& street, Replay& replay)
{
    std::get<halloween::Recording>(replay).street = street;
}

} // namespace

std::optional<SharedRun> runOn(const Level& level, Replay replay, bool isByAuthor)
{
    const std::optional<Level> played = levelOf(replay);
    if (!played || gameOf(*played) != gameOf(level) || hasErrors(problemsOf(level)))
        return std::nullopt;
    std::visit([&](const auto& kind) { redeal(kind, replay); }, level);
    if (essenceOf(*levelOf(replay)) != essenceOf(*played))
        return std::nullopt;
    return SharedRun{replay, level, isByAuthor};
}

} // namespace puertas::files
