#include "model/rules/tower/racelog.h"

#include <limits>

namespace puertas::tower {

void RaceLog::note(const RaceState& state)
{
    for (const Player player : bothPlayers) {
        const RacerState& racer = state.racers[player];
        Story& story = m_racers[player];
        if (!isSameTrip(story.trip, racer.trip)) {
            story.wasted += story.trip && story.route.back().door.floor == racer.floor;
            if (racer.trip)
                story.route.push_back({{racer.floor, racer.trip->door}, racer.trip->to});
            story.trip = racer.trip;
        }
        story.arrivals.resize(racer.floor + 1, state.tick);
    }
}

std::optional<RaceLog::Lead> RaceLog::leadAt(int floor) const
{
    constexpr int never = std::numeric_limits<int>::max();
    const auto arrivalOf = [&](Player player) {
        return floor < std::ssize(m_racers[player].arrivals) ? m_racers[player].arrivals[floor] : never;
    };
    if (arrivalOf(Mario) == arrivalOf(Luigi))
        return std::nullopt;
    const Player leader = arrivalOf(Mario) < arrivalOf(Luigi) ? Mario : Luigi;
    const int later = arrivalOf(opponentOf(leader));
    return Lead{leader, later == never ? std::nullopt : std::optional(later - arrivalOf(leader))};
}

} // namespace puertas::tower
