#include "model/rules/tower/bots/bot.h"

namespace puertas::tower {

Bot::Skill Bot::skillOf(BotLevel level)
{
    switch (level) {
    case BotLevel::Easy:
        return {.memory = 1,
                .reactionTicks = 110,
                .gloatingTicks = 180,
                .attention = 0,
                .tidiness = 10,
                .dizzyTicks = 150,
                .itemEagerness = 20,
                .savesReveal = false,
                .reading = Reading::Nothing};
    case BotLevel::Casual:
        return {.memory = 3,
                .reactionTicks = 75,
                .gloatingTicks = 60,
                .attention = 10,
                .tidiness = 45,
                .dizzyTicks = 100,
                .itemEagerness = 40,
                .savesReveal = false,
                .reading = Reading::Side};
    case BotLevel::Normal:
        return {.memory = 8,
                .reactionTicks = 40,
                .gloatingTicks = 0,
                .attention = 30,
                .tidiness = 80,
                .dizzyTicks = 60,
                .itemEagerness = 60,
                .savesReveal = false,
                .reading = Reading::SideAndReach};
    case BotLevel::Hard: break;
    }
    return {.memory = limits::floors * limits::doorsPerFloor,
            .reactionTicks = 12,
            .gloatingTicks = 0,
            .attention = 100,
            .tidiness = 100,
            .dizzyTicks = 15,
            .itemEagerness = 100,
            .savesReveal = true,
            .reading = Reading::SideAndReach,
            .probes = true};
}

Bot::Bot(const Facade& facade, Player player, BotLevel level, Seed seed)
    : m_facade(facade), m_player(player), m_skill(skillOf(level)), m_random(mix(mix(seed) + 1 + player)),
      m_memory(m_skill.memory), m_busyUntil(m_skill.reactionTicks)
{
}

/// A player has gone into a door or come out of one.
void Bot::watch(const RaceState& race, Player player)
{
    const RacerState& racer = race.racers[player];
    if (const std::optional<Trip>& ended = m_trips[player]) {
        if (player == m_player || m_random.chance(m_skill.attention))
            m_memory.noteTrip({m_tripFloors[player], ended->door}, racer.floor);
        if (player == m_player) {
            m_target.reset();
            m_busyUntil =
                race.tick + m_random.between(m_skill.reactionTicks / 2, m_skill.reactionTicks * 3 / 2);
            if (racer.floor > race.racers[opponentOf(player)].floor)
                m_busyUntil += m_skill.gloatingTicks;
            m_mindsItems = m_random.chance(m_skill.itemEagerness);
        }
    }
    m_trips[player] = racer.trip;
    m_tripFloors[player] = racer.floor;
}

Bot::Actions Bot::act(const RaceState& race)
{
    const RacerState& self = race.racers[m_player];
    const int waiting = self.trip ? self.trip->endsAt - race.tick : race.ticksFrozen(m_player);
    if (waiting > 0) {
        m_busyUntil = race.tick + waiting;
        return self.intent.held != 0 ? Actions{Action::Stop} : Actions();
    }

    m_memory.noteWaysDown(self.floor, self.revealed);
    if (const RacerState& opponent = race.racers[opponentOf(m_player)]; m_skill.attention > 0)
        m_memory.noteWaysDown(opponent.floor, opponent.revealed);

    readTorches(race, self.floor);

    Actions actions;
    if (wantsItem(race))
        actions.push_back(Action::UseItem);
    if (!m_target || isStale(*m_target, self.floor))
        m_target = probeInsteadOf(chooseDoor(self), race);

    const DoorSpec& door = m_facade.floor(self.floor).doors[*m_target];
    if (door.covers(self.x)) {
        if (self.intent.held != 0)
            actions.push_back(Action::Stop);
        actions.push_back(Action::Enter);
        return actions;
    }

    const int dizzyLeft = race.ticksUnder(Item::Invert, m_player);
    const bool compensates = dizzyLeft > 0 && traitsOf(Item::Invert).ticks - dizzyLeft >= m_skill.dizzyTicks;
    const int key = (door.x < self.x) != compensates ? -1 : 1;
    if (key != self.intent.held)
        actions.push_back(key < 0 ? Action::Left : Action::Right);
    m_busyUntil = self.nextStepAt; // Nothing changes for it until the step has been taken.
    return actions;
}

void Bot::readTorches(const RaceState& race, int floor)
{
    const std::pair now(floor, race.enteredOn(floor));
    if (m_facade.hasClues() && std::exchange(m_torchesRead, now) != now)
        m_suspects = m_facade.suspects(race, floor, m_skill.reading);
}

bool Bot::wantsItem(const RaceState& race) const
{
    const RacerState& self = race.racers[m_player];
    if (!m_mindsItems || self.items.empty() || self.cast)
        return false;
    const bool isWasted = self.items.front() == Item::Reveal && m_memory.waysDown(self.floor).any();
    return !(isWasted && m_skill.savesReveal);
}

/// Whether something learnt on the way has made a door a poor choice.
bool Bot::isStale(int door, int floor) const
{
    const DoorSet& waysDown = m_memory.waysDown(floor);
    return waysDown.any() ? !waysDown[door] : m_memory.falseDoors(floor)[door] || !m_suspects[door];
}

int Bot::chooseDoor(const RacerState& self)
{
    const std::vector<DoorSpec>& doors = m_facade.floor(self.floor).doors;
    if (const auto gold = std::ranges::find_if(doors, &DoorSpec::gold); gold != doors.end())
        return int(gold - doors.begin());

    // Never empty: every floor has a way down, which is no false door, and the torches suspect none that is.
    SmallList<int, limits::doorsPerFloor> candidates;
    for (int door = 0; door < std::ssize(doors); ++door)
        if (!isStale(door, self.floor))
            candidates.push_back(door);
    if (!m_random.chance(m_skill.tidiness))
        return m_random.pick(candidates);

    // Ties are broken by chance, or both bots would favour the left.
    if (m_random.chance(50))
        std::ranges::reverse(candidates);
    return *std::ranges::min_element(candidates, {},
                                     [&](int door) { return doors[door].distanceFrom(self.x); });
}

int Bot::probeInsteadOf(int door, const RaceState& race) const
{
    constexpr int longWalk = 20; // In cells: about what a wasted trip is worth, found by racing.
    const RacerState& self = race.racers[m_player];
    const std::vector<DoorSpec>& doors = m_facade.floor(self.floor).doors;
    if (!m_skill.probes || !m_facade.hasClues() || doors[door].gold)
        return door;

    int cheapest = doors[door].distanceFrom(self.x) - longWalk;
    for (int other = 0; other < std::ssize(doors); ++other) {
        if (const int walk = doors[other].distanceFrom(self.x);
            walk < cheapest && !race.enteredOn(self.floor)[other]) {
            cheapest = walk;
            door = other;
        }
    }
    return door;
}

} // namespace puertas::tower
