#include "model/rules/halloween/solver/besthaul.h"

#include "model/rules/core/random.h"
#include "model/rules/halloween/solver/housegraph.h"
#include "model/rules/halloween/solver/stops.h"

#include <cstring>

namespace puertas::halloween {

namespace {

/// All that matters to the rest of a night, besides the clock.
struct Position {
    std::array<HouseGraph::Id, limits::houses> houses = {};
    std::uint8_t roloStop = 0;
    std::uint8_t titoStop = 0;
    Costumes worn = {};

    bool operator==(const Position&) const = default;
};

/// A number for each of many positions, which is -1 until it is set. A search spends much of its time here,
/// and the standard table allocates for every entry.
class PositionTable {
public:
    int at(const Position& position) const
    {
        const Slot& slot = m_slots[placeOf(position, hashOf(position))];
        return slot.entry < 0 ? -1 : m_entries[slot.entry].second;
    }

    /// Returns what it was.
    int set(const Position& position, int number)
    {
        if (m_entries.size() * 2 >= m_slots.size())
            for (const Slot& slot : std::exchange(m_slots, std::vector<Slot>(m_slots.size() * 2)))
                if (slot.entry >= 0)
                    m_slots[placeOf(m_entries[slot.entry].first, slot.hash)] = slot;

        const std::uint32_t hash = hashOf(position);
        Slot& slot = m_slots[placeOf(position, hash)];
        if (slot.entry < 0) {
            slot = {int(m_entries.size()), hash};
            m_entries.emplace_back(position, -1);
        }
        return std::exchange(m_entries[slot.entry].second, number);
    }

private:
    struct Slot {
        int entry = -1;
        std::uint32_t hash = 0;
    };

    static std::uint32_t hashOf(const Position& position)
    {
        static_assert(std::has_unique_object_representations_v<Position>);
        std::array<std::uint64_t, (sizeof position + 7) / 8> words{};
        std::memcpy(words.data(), &position, sizeof position);
        std::uint64_t hash = 0;
        for (const std::uint64_t word : words)
            hash = mix(hash ^ word);
        return std::uint32_t(hash);
    }

    /// Of the position's slot, or of the free one that it would take.
    std::size_t placeOf(const Position& position, std::uint32_t hash) const
    {
        for (std::size_t probe = hash;; ++probe) {
            const std::size_t place = probe & (m_slots.size() - 1);
            if (const Slot& slot = m_slots[place];
                slot.entry < 0 || (slot.hash == hash && m_entries[slot.entry].first == position))
                return place;
        }
    }

    std::deque<std::pair<Position, int>> m_entries;
    std::vector<Slot> m_slots = std::vector<Slot>(64); ///< Open addressing; a power of two.
};

/// Goes through positions in the order of the steps that they took. One that was met before with as much
/// candy is dropped, and so is one whose bound cannot improve on the best haul so far.
class HaulSearch {
public:
    HaulSearch(const StreetPlan& street, const StreetState& from, Party party)
        : m_street(street), m_stepsLeft(from.stepsLeft), m_party(party),
          m_rolo(street, KidId::Rolo, from.rolo),
          m_tito(street, KidId::Tito, from.tito), m_best{from.haul(), {}}
    {
        m_start.candy = from.haul();
        m_start.position.worn = from.worn;
        const std::vector<Costumes> wearable = m_tito.wearable(street, from.worn);
        for (std::size_t i = 0; i < street.houses.size(); ++i)
            m_start.position.houses[i] =
                m_houses.emplace_back(street.houses[i], wearable, approachTo(street.houses[i]))
                    .idOf(from.houses[i]);
        m_start.bound = boundOf(m_start, m_stepsLeft);
    }

    const Haul& best() const { return m_best; }
    int legsFromAPosition() const { return int(1 + m_rolo[0].legs.size() + m_tito[0].legs.size()); }

    /// Goes on from only the most promising positions of each step. If that left none out, the best is
    /// proved.
    void sweep(int width, const IsCancelled& isCancelled)
    {
        m_width = width;
        m_best.isProved = true;
        m_trail.clear();
        m_mostCandy = {};
        m_waiting.assign(m_stepsLeft + 1, {});
        m_waiting[0].push_back(m_start);
        for (int used = 0; used <= m_stepsLeft; ++used) {
            narrow(m_waiting[used]);
            for (const Node& node : std::exchange(m_waiting[used], {}))
                if (isPromising(node, used))
                    expand(node, used);
            if (isCancelled()) {
                m_best.isProved = false;
                return;
            }
        }
    }

private:
    /// The leg that led to a position, and the place in the trail of the one before.
    struct Link {
        const Steps* leg = nullptr;
        int previous = -1;
    };

    struct Node {
        Position position;
        int candy = 0;
        int bound = 0;
        Link link;
    };

    /// Tito stands a cell beyond a doorstep when his sister is on it.
    int approachTo(const HouseSpec& house) const
    {
        int nearest = m_street.cells.width();
        for (const HouseSpec& other : m_street.houses)
            if (&other != &house)
                nearest = std::min(nearest, m_street.columnsBetween(house.x, other.x));
        return nearest - 1;
    }

    int boundOf(const Node& node, int stepsLeft) const
    {
        // The steps to the next door are lost, and in return that house's approach is free: any one's, at
        // best.
        const int usable = stepsLeft - m_tito[node.position.titoStop].stepsToADoor + 1;
        if (usable <= 0)
            return node.candy;

        HouseGraph::Profits sum{};
        HouseGraph::Profits mostSaved{};
        for (std::size_t house = 0; house < m_houses.size(); ++house) {
            const HouseGraph::Profits far = m_houses[house].profitsOf(node.position.houses[house], false);
            const HouseGraph::Profits near = m_houses[house].profitsOf(node.position.houses[house], true);
            for (std::size_t i = 0; i < sum.size(); ++i) {
                sum[i] += far[i];
                mostSaved[i] = std::max(mostSaved[i], near[i] - far[i]);
            }
        }
        for (std::size_t i = 0; i < sum.size(); ++i)
            sum[i] += mostSaved[i] + HouseGraph::prices[i] * usable;
        return node.candy + std::ranges::min(sum) / HouseGraph::halves;
    }

    /// Of equal hauls the quicker is better, so that a route does not dawdle.
    bool isBetter(int candy, int used) const
    {
        return candy > m_best.candy || (candy == m_best.candy && used < std::ssize(m_best.steps));
    }

    bool isPromising(const Node& node, int used) const { return isBetter(node.bound, used + 1); }
    bool isDominated(const Node& node) const { return m_mostCandy.at(node.position) >= node.candy; }

    void narrow(std::vector<Node>& nodes)
    {
        std::ranges::stable_sort(nodes, std::greater(),
                                 [](const Node& node) { return node.bound + node.candy; });
        PositionTable met;
        std::erase_if(nodes,
                      [&](const Node& node) { return met.set(node.position, 1) > 0 || isDominated(node); });
        if (std::ssize(nodes) > m_width) {
            nodes.resize(m_width);
            m_best.isProved = false;
        }
    }

    void expand(const Node& node, int used)
    {
        m_mostCandy.set(node.position, node.candy);
        m_trail.push_back(node.link);
        for (const Stops::Leg& leg : m_tito[node.position.titoStop].legs) {
            Node next = node;
            next.position.titoStop = leg.to;
            next.position.worn = costumesOnArrival(m_street, m_tito[leg.to].cell, node.position.worn);
            arrive(next, leg, m_tito[leg.to], used);
        }
        if (m_party == Party::WithoutRolo)
            return;
        for (const Stops::Leg& leg : m_rolo[node.position.roloStop].legs) {
            Node next = node;
            next.position.roloStop = leg.to;
            arrive(next, leg, m_rolo[leg.to], used);
        }
    }

    void arrive(Node& node, const Stops::Leg& leg, const Stops::Stop& stop, int usedBefore)
    {
        const int used = usedBefore + int(leg.steps.size());
        if (used > m_stepsLeft)
            return;
        if (stop.call) {
            HouseGraph::Id& house = node.position.houses[stop.call->house];
            const HouseGraph::Outcome outcome =
                m_houses[stop.call->house].knockAs(house, stop.call->kid, node.position.worn);
            house = outcome.next;
            node.candy += outcome.candy;
        }
        node.link = {&leg.steps, int(m_trail.size()) - 1};
        if (isBetter(node.candy, used))
            m_best = {node.candy, routeTo(node.link), m_best.isProved};

        node.bound = boundOf(node, m_stepsLeft - used);
        if (!isPromising(node, used) || isDominated(node))
            return;
        m_waiting[used].push_back(node);
        if (std::ssize(m_waiting[used]) > 3 * m_width)
            narrow(m_waiting[used]);
    }

    Steps routeTo(Link link) const
    {
        Steps steps;
        for (; link.leg; link = m_trail[link.previous])
            steps.insert(steps.begin(), link.leg->begin(), link.leg->end());
        return steps;
    }

    const StreetPlan& m_street;
    int m_stepsLeft;
    Party m_party;
    Stops m_rolo;
    Stops m_tito;
    std::vector<HouseGraph> m_houses;
    Node m_start;
    Haul m_best;

    int m_width = 0;
    std::vector<std::vector<Node>> m_waiting; ///< By the steps used.
    std::vector<Link> m_trail;                ///< One for each position that was expanded.
    PositionTable m_mostCandy;
};

} // namespace

Haul bestHaul(const StreetPlan& street, const StreetState& from, const IsCancelled& isCancelled, Party party)
{
    // A narrow sweep finds a good haul quickly, and that prunes the wider ones.
    HaulSearch search(street, from, party);
    constexpr int mostPositions = 1'200'000;
    constexpr int mostLegs = 8'000'000;
    const int widest =
        std::min(mostPositions, mostLegs / search.legsFromAPosition()) / std::max(from.stepsLeft, 20);
    for (const int width : {1 + widest / 400, widest / 20, widest}) {
        search.sweep(width, isCancelled);
        if (search.best().isProved || isCancelled())
            break;
    }
    return search.best();
}

StreetHint hintAfter(const StreetPlan& street, const Steps& taken, const Haul& best,
                     const IsCancelled& isCancelled)
{
    // Without proof, a step back might throw away a better night than the one that was found.
    if (!best.isProved)
        if (const Haul onward = bestHaul(street, after(street, StreetState(street), taken), isCancelled);
            !onward.steps.empty())
            return {0, onward.steps.front()};

    // No step brings the best back within reach once it is out, so the last good position is found by
    // halving.
    int good = int(std::ranges::mismatch(taken, best.steps).in1 - taken.begin());
    int bad = int(taken.size()) + 1;
    Step next = best.steps[good];
    for (int tried = bad - 1; bad - good > 1; tried = (good + bad) / 2) {
        const Haul haul = bestHaul(
            street, after(street, StreetState(street), {taken.begin(), taken.begin() + tried}), isCancelled);
        if (haul.candy < best.candy || haul.steps.empty()) {
            bad = tried;
        } else {
            good = tried;
            next = haul.steps.front();
        }
    }
    return {int(taken.size()) - good, next};
}

} // namespace puertas::halloween
