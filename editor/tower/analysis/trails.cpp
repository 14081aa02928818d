#include "editor/tower/analysis/trails.h"

#include "model/rules/tower/tick.h"
#include "model/tower/tower.h"
#include "resources/drawing/towerpainting.h"

namespace puertas::editor {
namespace {

void walkTo(marks::Trail& trail, const tower::Tower& tower, tower::Player player, int floor, int cell)
{
    const QPointF lift = player == tower::Mario ? QPointF(-6, -30) : QPointF(6, -48);
    const QPointF point = tower::standingPoint(tower, floor, cell) + lift;
    if (trail.points.isEmpty() || trail.points.last() != point)
        trail.points << point;
}

marks::Trail trailFromStart(const tower::Tower& tower, tower::Player player)
{
    marks::Trail trail = player == tower::Mario ? marks::Trail{{}, QColor(0xff, 0x8a, 0x70)}
                                                : marks::Trail{{}, QColor(0xb6, 0xf0, 0x50), Qt::DashLine};
    walkTo(trail, tower, player, 0, tower.startCells()[player]);
    return trail;
}

} // namespace

marks::Trail trailOf(const tower::Tower& tower, tower::Player player, const tower::Route& route)
{
    marks::Trail trail = trailFromStart(tower, player);
    for (const DoorRef ref : route.doors) {
        const tower::DoorSpec& door = tower.door(ref);
        walkTo(trail, tower, player, ref.floor, door.middle());
        if (!door.gold)
            walkTo(trail, tower, player, door.to->floor, tower.door(*door.to).middle());
    }
    return trail;
}

std::vector<marks::Trail> trailsOfRace(const tower::Recording& recording)
{
    const tower::Tower& tower = recording.setup.tower;
    std::vector trails{trailFromStart(tower, tower::Mario), trailFromStart(tower, tower::Luigi)};
    const auto follow = [&](const tower::RaceState& state) {
        for (const tower::Player player : tower::bothPlayers)
            walkTo(trails[player], tower, player, state.racers[player].floor, state.racers[player].x);
        return true;
    };
    follow(rerun(recording, follow));
    return trails;
}

} // namespace puertas::editor
