#include "model/rules/tower/tick.h"

namespace puertas::tower {
namespace {

/// Each phase is settled for both players before the next begins, and within a phase neither sees what
/// the other has just done, so going first is worth nothing.
///
/// In a tower with tricks, a Vision shows only the floor where it is used, and Ice waits for a rival who is
/// safe.
class Tick {
public:
    Tick(const TowerPlan& tower, RaceState& state) : m_tower(tower), m_state(state) {}

    PerPlayer<Happenings> run()
    {
        ++m_state.tick;
        for (const Player player : bothPlayers)
            expire(player);

        const PerPlayer<bool> uses{mayUseItem(Mario), mayUseItem(Luigi)};
        for (const Player player : bothPlayers)
            if (uses[player])
                useItem(player);

        for (const Player player : bothPlayers)
            enter(player);
        settleEntries();
        if (!m_state.outcome &&
            (m_state.racers[Mario].intent.playsTrick || m_state.racers[Luigi].intent.playsTrick))
            playTricks(m_tower, m_state, {chooseTrick(Mario), chooseTrick(Luigi)});

        for (const Player player : bothPlayers) {
            if (!m_state.outcome)
                step(player);
            reveal(player);
        }
        return m_happened;
    }

private:
    void expire(Player player)
    {
        RacerState& racer = m_state.racers[player];
        if (racer.cast && racer.cast->endsAt == m_state.tick)
            racer.cast.reset();
        if (racer.slam && racer.slam->endsAt == m_state.tick)
            racer.slam.reset();
        if (racer.trip && racer.trip->endsAt == m_state.tick) {
            const DoorRef destination = *racer.trip->to;
            if (m_state.hasTricks && destination.floor != racer.floor)
                racer.revealed.reset();
            racer.floor = destination.floor;
            racer.x = m_tower.door(destination).middle();
            racer.facing = Facing::Front;
            racer.trip.reset();
            m_happened[player].arrived = true;
        }
    }

    bool refuse(Player player, Refusal refusal)
    {
        m_happened[player].refusal = refusal;
        return false;
    }

    bool isFreeToAct(Player player)
    {
        if (m_state.racers[player].trip)
            return refuse(player, Refusal::InsideDoor);
        return isAwake(player);
    }

    bool isAwake(Player player)
    {
        if (m_state.isDazed(player))
            return refuse(player, Refusal::Dazed);
        return !m_state.isFrozen(player) || refuse(player, Refusal::Frozen);
    }

    std::optional<Trick> chooseTrick(Player player)
    {
        if (!std::exchange(m_state.racers[player].intent.playsTrick, false) || !isAwake(player))
            return std::nullopt;
        m_happened[player].trick = trickAtHand(m_tower, m_state, player);
        if (!m_happened[player].trick)
            refuse(player, Refusal::NoTrick);
        return m_happened[player].trick;
    }

    bool mayUseItem(Player player)
    {
        RacerState& racer = m_state.racers[player];
        if (!std::exchange(racer.intent.usesItem, false) || !isFreeToAct(player))
            return false;
        if (racer.items.empty())
            return refuse(player, Refusal::NoItem);
        if (racer.cast)
            return refuse(player, Refusal::ItemInEffect);
        return racer.items.front() != Item::Freeze || !m_state.isSafe(opponentOf(player)) ||
               refuse(player, Refusal::RivalIsSafe);
    }

    void useItem(Player player)
    {
        RacerState& racer = m_state.racers[player];
        const Item item = racer.items.front();
        racer.items.erase(racer.items.begin());
        racer.cast = Effect{item, m_state.tick + traitsOf(item).ticks};
        if (item == Item::Freeze && m_state.hasTricks)
            m_state.racers[opponentOf(player)].safeUntil = racer.cast->endsAt + ticksSafe;
        m_happened[player].used = item;
    }

    void enter(Player player)
    {
        RacerState& racer = m_state.racers[player];
        if (!std::exchange(racer.intent.enters, false) || !isFreeToAct(player))
            return;
        const std::optional<int> door = m_tower.floors[racer.floor].doorAt(racer.x);
        if (!door) {
            refuse(player, Refusal::NoDoor);
            return;
        }
        const DoorRef ref{racer.floor, *door};
        const DoorSpec& spec = m_tower.door(ref);
        if (!opensTo(player, ref))
            return;
        racer.keys -= spec.fitting == Fitting::Padlock ? 1 : 0;
        racer.trip = Trip{*door, m_state.tick + ticksInDoor,
                          spec.gold ? std::nullopt : m_tower.linkOf(ref, m_state.pulled), m_state.tick};
        racer.facing = Facing::Back;
        m_happened[player].entered = true;

        if (m_state.emptied[ref.floor][ref.door])
            return;
        if (const Item* hidden = std::get_if<Item>(&spec.loot)) {
            racer.items.push_back(*hidden);
            m_happened[player].found = *hidden;
        }
        m_happened[player].foundKey = spec.fitting == Fitting::Key;
        racer.keys += m_happened[player].foundKey ? 1 : 0;
    }

    bool opensTo(Player player, DoorRef ref)
    {
        if (m_state.ticksShut(ref) > 0)
            return refuse(player, Refusal::Slammed);
        return m_tower.door(ref).fitting != Fitting::Padlock || m_state.racers[player].keys > 0 ||
               refuse(player, Refusal::Padlocked);
    }

    void settleEntries()
    {
        for (const Player player : bothPlayers) {
            if (!m_happened[player].entered)
                continue;
            const RacerState& racer = m_state.racers[player];
            m_state.tried[player][racer.floor].set(racer.trip->door);
            m_state.emptied[racer.floor].set(racer.trip->door);
            if (m_tower.door({racer.floor, racer.trip->door}).gold)
                m_state.outcome = m_state.outcome ? Outcome::Draw : victoryOf(player);
        }
    }

    void step(Player player)
    {
        RacerState& racer = m_state.racers[player];
        if (racer.trip) {
            racer.intent.tapped = 0;
            return;
        }
        if (m_state.tick < racer.nextStepAt)
            return;
        const int tapped = std::exchange(racer.intent.tapped, 0);
        const int pressed = tapped != 0 ? tapped : racer.intent.held;
        if (pressed == 0)
            return;
        if (m_state.ticksHelpless(player) > 0) {
            if (tapped != 0)
                isAwake(player);
            return;
        }

        const int way = m_state.isUnder(Item::Invert, player) ? -pressed : pressed;
        const int x =
            std::clamp(racer.x + way * m_state.speedOf(player), 0, m_tower.floors[racer.floor].width - 1);
        m_happened[player].stepped = x != racer.x;
        if (x == racer.x && tapped != 0)
            refuse(player, Refusal::PlatformEnds);
        racer.x = x;
        racer.facing = way < 0 ? Facing::Left : Facing::Right;
        racer.nextStepAt = m_state.tick + ticksPerStep;
    }

    void reveal(Player player)
    {
        RacerState& racer = m_state.racers[player];
        if (!m_state.isUnder(Item::Reveal, player))
            racer.revealed.reset();
        else if (m_happened[player].used || (m_happened[player].arrived && !m_state.hasTricks))
            racer.revealed = waysDown(racer.floor);
    }

    DoorSet waysDown(int floor) const
    {
        DoorSet doors;
        for (int door = 0; door < std::ssize(m_tower.floors[floor].doors); ++door)
            doors[door] = m_tower.leadsDown({floor, door}, m_state.pulled);
        return doors;
    }

    const TowerPlan& m_tower;
    RaceState& m_state;
    PerPlayer<Happenings> m_happened;
};

} // namespace

RaceState startOf(const SetupPlan& setup)
{
    RaceState state;
    state.hasTricks = setup.tower.hasTricks();
    state.isSolo = setup.isSolo;
    for (const Player player : bothPlayers) {
        state.racers[player].x = setup.tower.startCells()[player];
        state.racers[player].items = setup.items[player];
    }
    return state;
}

void intend(RaceState& state, Player player, Action action)
{
    Intent& intent = state.racers[player].intent;
    switch (action) {
    case Action::Left: intent.held = intent.tapped = -1; break;
    case Action::Right: intent.held = intent.tapped = 1; break;
    case Action::Stop: intent.held = 0; break;
    case Action::Enter: intent.enters = true; break;
    case Action::UseItem: intent.usesItem = true; break;
    case Action::Trick: intent.playsTrick = true; break;
    }
}

PerPlayer<Happenings> runTick(const TowerPlan& tower, RaceState& state)
{
    return Tick(tower, state).run();
}

} // namespace puertas::tower
