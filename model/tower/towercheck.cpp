#include "model/tower/towercheck.h"

namespace puertas::tower {
namespace {

std::optional<ProblemCode> linkFault(const Tower& tower, DoorRef ref)
{
    const std::optional<DoorRef>& to = tower.door(ref).to;
    if (!to)
        return ProblemCode::DoorUnlinked;
    if (!tower.has(*to))
        return ProblemCode::DoorTargetMissing;
    if (*to == ref)
        return ProblemCode::DoorToItself;
    if (to->floor < ref.floor)
        return ProblemCode::DoorGoesUp;
    return std::nullopt;
}

void checkDoors(Problems& problems, const Tower& tower)
{
    int golds = 0;
    for (const DoorRef ref : tower.allDoors()) {
        const DoorSpec& door = tower.door(ref);
        if (door.gold) {
            if (++golds > 1)
                problems.push_back({ProblemCode::ManyGolds, ref});
            if (ref.floor != tower.lastFloor())
                problems.push_back({ProblemCode::GoldNotLast, ref});
        } else if (const auto fault = linkFault(tower, ref)) {
            problems.push_back({*fault, ref});
        }
        if (door.x < 0 || door.x + doorWidth > tower.floors[ref.floor].width)
            problems.push_back({ProblemCode::OffPlatform, ref});
        if (ref.door > 0 && tower.door({ref.floor, ref.door - 1}).covers(door.x))
            problems.push_back({ProblemCode::DoorsOverlap, ref});
        warnOfUnknownKeys(problems, door.unknownKeys, ref);
    }
    if (golds == 0)
        problems.push_back({ProblemCode::NoGold});
}

} // namespace

Problems check(const Tower& tower)
{
    Problems problems;
    if (tower.floors.size() < 2)
        problems.push_back({ProblemCode::TooFewFloors});
    checkDoors(problems, tower);

    for (int floor = 0; floor <= tower.lastFloor(); ++floor) {
        if (floor < tower.lastFloor() && !tower.hasWayDown(floor))
            problems.push_back({ProblemCode::NoWayDown, FloorRef{floor}});
        warnOfUnknownKeys(problems, tower.floors[floor].unknownKeys, FloorRef{floor});
    }
    const auto isOff = [&](int cell) { return cell < 0 || cell >= tower.floors.front().width; };
    if (!tower.floors.empty() && std::ranges::any_of(tower.startCells(), isOff))
        problems.push_back({ProblemCode::OffPlatform, FloorRef{0}});

    const Rules& rules = tower.rules;
    warnOfUnknownKeys(
        problems, tower.info,
        {{"rules", R"({"startingItems": …, "bestOf": …, "rival": …, "clues": …})", rules != Rules()}});
    warnOfUnknownKeys(problems, rules.unknownKeys, {},
                      {{"startingItems", "true, false", rules.startingItems.has_value()},
                       {"bestOf", "1, 3, 5", rules.bestOf.has_value()},
                       {"rival", rivalNames.joined(), rules.rival.has_value()},
                       {"clues", "true, false", rules.clues.has_value()}});
    return problems;
}

} // namespace puertas::tower
