#include "model/rules/tower/bots/schemer.h"

namespace puertas::tower {
namespace {

// In cells: the longest detours that pay, found by racing.
constexpr int walkForLever = 6;
constexpr int walkForKey = 8;
constexpr int walkForPadlock = 20; ///< Where it knows no other way down.

} // namespace

void Schemer::reconsider(Random& random)
{
    using Craving = Skill::Craving;
    const Skill::Cunning& cunning = m_skill.cunning;
    m_minds = {random.chance(cunning.slams),
               random.chance(cunning.pulls) || m_skill.craving == Craving::Levers,
               random.chance(cunning.shoves) || m_skill.craving == Craving::Shoves,
               random.chance(cunning.keys) || m_skill.craving == Craving::Keys};
}

bool Schemer::wantsTrick(const RaceState& race) const
{
    const RacerState& self = race.racers[m_player];
    const std::optional<Trick> trick = trickAtHand(m_facade.tower(), race, m_player);
    if (trick == Trick::Slam)
        return m_minds.slams && !race.isSolo && race.racers[opponentOf(m_player)].floor == self.floor &&
               (!m_facade.hasClues() || isSeenGoingDown(self));
    // At a lever it also shoves whoever is in the way.
    const bool isAtLever =
        trick && isPullDue(race) && m_facade.floor(self.floor).lever->distanceFrom(self.x) == 0;
    return isAtLever || (trick == Trick::Shove && m_minds.shoves);
}

/// It pays while the rival has yet to find the way down from the floor above.
bool Schemer::isPullDue(const RaceState& race) const
{
    const RacerState& self = race.racers[m_player];
    const std::optional<Lever>& lever = m_facade.floor(self.floor).lever;
    if (race.isSolo || !m_minds.pulls || !lever || race.pulled[self.floor - 1])
        return false;
    const RacerState& rival = race.racers[opponentOf(m_player)];
    const bool isFollowing =
        rival.floor < self.floor - 1 || (rival.floor < self.floor && !isSeenGoingDown(rival));
    return m_skill.craving == Skill::Craving::Levers ||
           (isFollowing && lever->distanceFrom(self.x) <= walkForLever);
}

/// Only with clues does a trail show where a door leads.
bool Schemer::isSeenGoingDown(const RacerState& racer) const
{
    return m_facade.hasClues() && racer.trip && racer.trip->to && racer.trip->to->floor > racer.floor;
}

std::optional<int> Schemer::padlockToOpen(const RaceState& race, std::optional<int> usualWalk) const
{
    const RacerState& self = race.racers[m_player];
    const std::vector<DoorSpec>& doors = m_facade.floor(self.floor).doors;
    const auto padlock = std::ranges::find(doors, Fitting::Padlock, &DoorSpec::fitting);
    const bool isWorthIt =
        padlock != doors.end() && (m_skill.craving == Skill::Craving::Keys ||
                                   padlock->distanceFrom(self.x) <= usualWalk.value_or(walkForPadlock));
    return self.keys > 0 && m_skill.cunning.keys > 0 && isWorthIt
               ? std::optional(int(padlock - doors.begin()))
               : std::nullopt;
}

std::optional<int> Schemer::keyToFetch(const RaceState& race) const
{
    const RacerState& self = race.racers[m_player];
    const std::vector<DoorSpec>& doors = m_facade.floor(self.floor).doors;
    for (int door = 0; door < std::ssize(doors) && m_minds.keys; ++door)
        if (doors[door].fitting == Fitting::Key && !race.emptied[self.floor][door] &&
            (m_skill.craving == Skill::Craving::Keys ||
             (self.keys == 0 && doors[door].distanceFrom(self.x) <= walkForKey)))
            return door;
    return std::nullopt;
}

std::optional<Schemer::Errand> Schemer::errand(const RaceState& race, std::optional<int> usualWalk) const
{
    const RacerState& rival = race.racers[opponentOf(m_player)];
    if (m_skill.craving == Skill::Craving::Shoves && m_facade.tower().rules.hasShoves &&
        rival.floor == race.racers[m_player].floor && !race.isSafe(opponentOf(m_player)))
        return Errand{Errand::Kind::Rival};
    if (const std::optional<int> padlock = padlockToOpen(race, usualWalk))
        return Errand{Errand::Kind::Door, *padlock};
    if (isPullDue(race))
        return Errand{Errand::Kind::Lever};
    if (const std::optional<int> key = keyToFetch(race))
        return Errand{Errand::Kind::Door, *key};
    return std::nullopt;
}

} // namespace puertas::tower
