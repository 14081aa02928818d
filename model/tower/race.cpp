#include "model/tower/race.h"

namespace puertas::tower {

Race::Race(const Setup& setup) : m_recording{setup, 0, {}}, m_state(startOf(setup))
{
    for (const DoorRef ref : tower().allDoors())
        m_doors.try_emplace(ref, ref, tower().door(ref));
}

Race::Race(const Recording& recording, RaceState state) : Race(recording.setup)
{
    m_state = std::move(state);
    m_recording.inputs.assign(recording.inputs.begin(),
                              std::ranges::upper_bound(recording.inputs, m_state.tick, {}, &Input::tick));
    showRevealed({});
}

std::vector<DoorRef> Race::revealedDoors() const
{
    std::vector<DoorRef> doors;
    for (const RacerState& racer : m_state.racers)
        for (int door = 0; racer.revealed.any() && door < int(racer.revealed.size()); ++door)
            if (racer.revealed[door])
                doors.push_back({racer.floor, door});
    std::ranges::sort(doors);
    doors.erase(std::unique(doors.begin(), doors.end()), doors.end());
    return doors;
}

Recording Race::recording() const
{
    Recording recording = m_recording;
    recording.ticks = m_state.tick;
    std::erase_if(recording.inputs, [&](const Input& input) { return input.tick > recording.ticks; });
    return recording;
}

void Race::apply(Player player, Action action)
{
    if (isOver())
        return;
    m_recording.inputs.push_back({m_state.tick + 1, player, action});
    intend(m_state, player, action);
}

void Race::tick()
{
    if (isOver())
        return;
    PerPlayer<std::optional<DoorRef>> headedFor;
    for (const Player player : bothPlayers)
        if (const RacerState& racer = m_state.racers[player]; racer.trip)
            headedFor[player] = racer.trip->to;
    const PerPlayer<std::optional<Slam>> slamsBefore{m_state.racers[Mario].slam, m_state.racers[Luigi].slam};
    const FloorSet pulledBefore = m_state.pulled;
    const std::vector<DoorRef> revealedBefore = revealedDoors();

    const PerPlayer<Happenings> happened = runTick(tower(), m_state);

    for (const Player player : bothPlayers) {
        const RacerState& racer = m_state.racers[player];
        if (happened[player].arrived)
            emit m_doors.at(*headedFor[player]).exited(player);
        if (happened[player].entered)
            emit m_doors.at({racer.floor, racer.trip->door}).entered(player);
        m_racers[player].announce(happened[player], happened[opponentOf(player)]);
    }
    showRevealed(revealedBefore);
    showTricks(slamsBefore, pulledBefore);
    emit ticked();
    if (m_state.outcome)
        emit ended(*m_state.outcome);
}

void Race::tickAsIn(const Recording& recording)
{
    const int coming = m_state.tick + 1;
    auto input = std::ranges::lower_bound(recording.inputs, coming, {}, &Input::tick);
    for (; input != recording.inputs.end() && input->tick == coming; ++input)
        apply(input->player, input->action);
    tick();
}

void Race::showTricks(const PerPlayer<std::optional<Slam>>& slamsBefore, FloorSet pulledBefore)
{
    for (const Player player : bothPlayers)
        for (const std::optional<Slam>& slam : {slamsBefore[player], m_state.racers[player].slam})
            if (slam && slamsBefore[player] != m_state.racers[player].slam)
                emit m_doors.at(slam->door).changed();
    for (int floor = 0; floor < tower().lastFloor(); ++floor) {
        if (pulledBefore[floor] == m_state.pulled[floor])
            continue;
        for (int door = 0; door < std::ssize(tower().floors[floor].doors); ++door)
            emit m_doors.at({floor, door}).changed();
        emit floorChanged(floor);
    }
}

void Race::showRevealed(const std::vector<DoorRef>& before)
{
    const std::vector<DoorRef> now = revealedDoors();
    for (const auto* doors : {&before, &now})
        for (const DoorRef ref : *doors)
            m_doors.at(ref).setRevealed(std::ranges::binary_search(now, ref));
}

void Racer::announce(const Happenings& happened, const Happenings& toRival)
{
    if (happened.arrived)
        emit arrived();
    if (happened.used)
        emit used(*happened.used);
    if (happened.entered)
        emit enteredDoor();
    if (happened.found)
        emit found(*happened.found);
    if (happened.foundKey)
        emit foundKey();
    if (happened.trick)
        emit tricked(*happened.trick);
    if (toRival.trick == Trick::Shove)
        emit shoved();
    if (happened.stepped || happened.refusal == Refusal::PlatformEnds)
        emit walked();
    if (happened.refusal)
        emit refused(*happened.refusal);
}

} // namespace puertas::tower
