#include "model/rules/tower/bots/bot.h"

namespace puertas::tower {

Bot::Bot(const Facade& facade, Player player, const Skill& skill, Seed seed)
    : m_facade(facade), m_player(player), m_skill(skill), m_random(mix(mix(seed) + 1 + player)),
      m_memory(m_skill.memory), m_schemer(facade, player, skill), m_busyUntil(m_skill.reactionTicks)
{
    if (facade.tower().hasTricks())
        m_schemer.reconsider(m_random);
}

/// A player has gone into a door or come out of one.
void Bot::watch(const RaceState& race, Player player)
{
    const RacerState& racer = race.racers[player];
    if (const std::optional<Trip>& ended = m_trips[player]) {
        const DoorRef entered{m_tripFloors[player], ended->door};
        // A trip that began before a lever's pull tells nothing, and its chalk is gone.
        if ((player == m_player || m_random.chance(m_skill.attention)) &&
            race.tried[player][entered.floor][entered.door] &&
            m_facade.tower().door(entered).fitting != Fitting::Padlock)
            m_memory.noteTrip(entered, racer.floor);
        if (player == m_player) {
            m_target.reset();
            m_busyUntil =
                race.tick + m_random.between(m_skill.reactionTicks / 2, m_skill.reactionTicks * 3 / 2);
            if (racer.floor > race.racers[opponentOf(player)].floor)
                m_busyUntil += m_skill.gloatingTicks;
            m_mindsItems = m_random.chance(m_skill.itemEagerness);
            if (race.hasTricks)
                m_schemer.reconsider(m_random);
        }
    }
    m_trips[player] = racer.trip;
    m_tripFloors[player] = racer.floor;
}

/// It also takes in any lever that has been pulled.
bool Bot::playsTrick(const RaceState& race)
{
    for (int floor = 0; m_pullsSeen != race.pulled; ++floor) {
        if (race.pulled[floor] && !m_pullsSeen[floor]) {
            m_pullsSeen.set(floor);
            m_memory.forget(floor);
            m_torchesRead = {-1, {}};
            if (floor == race.racers[m_player].floor)
                m_target.reset();
        }
    }
    const bool wants = race.ticksHelpless(m_player) <= 0 && m_schemer.wantsTrick(race);
    // Its reflex varies, or two equals would always shove each other at once.
    if (!wants)
        m_trickAt.reset();
    else if (!m_trickAt)
        m_trickAt =
            race.tick + std::min(m_skill.reactionTicks / 4, ticksInDoor / 2) + m_random.between(-3, 3);
    return m_trickAt && race.tick >= *m_trickAt;
}

Bot::Actions Bot::act(const RaceState& race)
{
    const RacerState& self = race.racers[m_player];
    const int waiting = self.trip ? self.trip->endsAt - race.tick : race.ticksHelpless(m_player);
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
    const Floor& floor = m_facade.floor(self.floor);
    const std::optional<Schemer::Errand> errand =
        race.hasTricks ? m_schemer.errand(race, walkToWayDown(self)) : std::nullopt;
    if (errand && errand->kind != Schemer::Errand::Kind::Door) {
        const int cell = errand->kind == Schemer::Errand::Kind::Lever ? floor.lever->x
                                                                      : race.racers[opponentOf(m_player)].x;
        walk(actions, race, std::abs(cell - self.x) > 1 ? std::optional(cell) : std::nullopt);
        return actions;
    }
    if (!errand && (!m_target || isStale(*m_target, self.floor)))
        m_target = probeInsteadOf(chooseDoor(race), race);
    const int door = errand ? errand->door : *m_target;
    const bool isThere = floor.doors[door].covers(self.x);
    walk(actions, race, isThere ? std::nullopt : std::optional(floor.doors[door].x));
    if (isThere && race.ticksShut({self.floor, door}) <= 1)
        actions.push_back(Action::Enter);
    return actions;
}

/// Toward a cell, or without one it stops.
void Bot::walk(Actions& actions, const RaceState& race, std::optional<int> toward)
{
    const RacerState& self = race.racers[m_player];
    if (!toward) {
        if (self.intent.held != 0)
            actions.push_back(Action::Stop);
        return;
    }
    const int dizzyLeft = race.ticksUnder(Item::Invert, m_player);
    const bool compensates = dizzyLeft > 0 && traitsOf(Item::Invert).ticks - dizzyLeft >= m_skill.dizzyTicks;
    const int key = (*toward < self.x) != compensates ? -1 : 1;
    if (key != self.intent.held)
        actions.push_back(key < 0 ? Action::Left : Action::Right);
    m_busyUntil = self.nextStepAt; // Nothing changes for it until the step has been taken.
}

std::optional<int> Bot::walkToWayDown(const RacerState& self) const
{
    const std::vector<DoorSpec>& doors = m_facade.floor(self.floor).doors;
    std::optional<int> shortest;
    for (int door = 0; door < std::ssize(doors); ++door)
        if (m_memory.waysDown(self.floor)[door])
            shortest = std::min(shortest.value_or(limits::floorWidth), doors[door].distanceFrom(self.x));
    return shortest;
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
    return !(isWasted && m_skill.savesReveal) &&
           !(self.items.front() == Item::Freeze && race.isSafe(opponentOf(m_player)));
}

/// Whether something learnt on the way has made a door a poor choice.
bool Bot::isStale(int door, int floor) const
{
    const DoorSet& waysDown = m_memory.waysDown(floor);
    if (m_facade.floor(floor).doors[door].fitting == Fitting::Padlock)
        return true;
    return waysDown.any() ? !waysDown[door] : m_memory.falseDoors(floor)[door] || !m_suspects[door];
}

int Bot::chooseDoor(const RaceState& race)
{
    const RacerState& self = race.racers[m_player];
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

    if (m_skill.search == Skill::Search::FromTheLeft)
        return candidates[0];
    const RacerState& rival = race.racers[opponentOf(m_player)];
    const int from =
        m_skill.search == Skill::Search::AfterItsRival && rival.floor == self.floor ? rival.x : self.x;
    // Ties are broken by chance, or both bots would favour the left.
    if (m_random.chance(50))
        std::ranges::reverse(candidates);
    return *std::ranges::min_element(candidates, {},
                                     [&](int door) { return doors[door].distanceFrom(from); });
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
        if (const int walk = doors[other].distanceFrom(self.x); walk < cheapest &&
                                                                doors[other].fitting != Fitting::Padlock &&
                                                                !race.enteredOn(self.floor)[other]) {
            cheapest = walk;
            door = other;
        }
    }
    return door;
}

} // namespace puertas::tower
