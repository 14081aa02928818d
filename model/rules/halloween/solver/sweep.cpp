#include "model/rules/halloween/solver/sweep.h"

#include <utility>

namespace puertas::halloween {

Sweep::Sweep(const StreetGraph& street, const Relaxation& relaxation, Budget budget, Haul toBeat)
    : m_street(street), m_relaxation(relaxation), m_budget(budget), m_best(std::move(toBeat)),
      m_waiting(street.steps() + 1)
{
    m_bounds.push_back(relaxation.bound());
    m_waiting[0].push_back({street.start()});
}

Haul Sweep::run(const IsCancelled& isCancelled) &&
{
    constexpr std::size_t nodesToAPoll = 512;
    for (int used = 0; used <= m_street.steps(); ++used) {
        dropHopeless(used);
        addBoundIfCrowded(used, isCancelled);
        narrow(used);
        const std::vector<Node> nodes = std::exchange(m_waiting[used], {});
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            if (i % nodesToAPoll == 0 && isCancelled(bytes()))
                return {m_best.candy, m_best.steps, false};
            expand(nodes[i], used);
        }
    }
    return {m_best.candy, m_best.steps, m_isComplete};
}

std::int64_t Sweep::bytes() const
{
    std::size_t sum = m_mostCandy.bytes() + m_trail.size() * sizeof(Link);
    for (const std::vector<Node>& nodes : m_waiting)
        sum += nodes.capacity() * sizeof(Node);
    for (const HaulBound& bound : m_bounds)
        sum += bound.bytes();
    return std::int64_t(sum);
}

/// Of equal hauls the quicker is better, so that a route does not dawdle.
bool Sweep::isBetter(int candy, int used) const
{
    return candy > m_best.candy || (candy == m_best.candy && used < std::ssize(m_best.steps));
}

bool Sweep::passesNextBound(Node& node, int used) const
{
    const HaulBound& bound = m_bounds[node.boundsPassed++];
    const auto ceilingAt = [&](int end) {
        return node.candy * worthOfACandy + bound.from(node.position, end - used);
    };
    node.ceiling = std::min(node.ceiling, ceilingAt(m_street.steps()));
    if (const int most = node.ceiling / worthOfACandy; most != m_best.candy)
        return most > m_best.candy;

    // It can only equal the best, so it has to do that sooner.
    const int sooner = int(m_best.steps.size()) - 1;
    return used < sooner && ceilingAt(sooner) / worthOfACandy >= m_best.candy;
}

/// Keeps the one with the most candy at each position.
void Sweep::dropRepeats(std::vector<Node>& nodes) const
{
    PositionTable places;
    int kept = 0;
    for (const Node& node : nodes) {
        if (int& place = places[node.position]; place == PositionTable::unset)
            nodes[place = kept++] = node;
        else if (node.candy > nodes[place].candy)
            nodes[place] = node;
    }
    nodes.resize(kept);
}

void Sweep::dropHopeless(int used)
{
    std::vector<Node>& nodes = m_waiting[used];
    dropRepeats(nodes);
    int kept = 0;
    for (Node& node : nodes) {
        bool hasHope = isBetter(node.ceiling / worthOfACandy, used + 1) && !isDominated(node);
        while (hasHope && node.boundsPassed < std::ssize(m_bounds))
            hasHope = passesNextBound(node, used);
        if (hasHope)
            nodes[kept++] = node;
    }
    nodes.resize(kept);
}

void Sweep::addBoundIfCrowded(int used, const IsCancelled& isCancelled)
{
    constexpr int rounds = 30;
    std::vector<Node>& nodes = m_waiting[used];
    const int stepsLeft = m_street.steps() - used;
    const std::int64_t work = rounds * m_relaxation.workOfABound(stepsLeft);
    if (!m_isComplete || std::ssize(nodes) <= m_budget.crowd || work > m_budget.work)
        return;

    m_budget.work -= work;
    std::ranges::stable_sort(nodes, std::greater(), &Node::ceiling);
    const Node& typical = nodes[nodes.size() / 3];
    m_bounds.push_back(m_relaxation.boundFor(typical.position, stepsLeft, m_best.candy - typical.candy,
                                             rounds, isCancelled));
    dropHopeless(used);
}

void Sweep::narrow(int used)
{
    // On a long night a bound hardly minds dawdling, so candy in the bags counts for a little more.
    std::vector<Node>& nodes = m_waiting[used];
    std::ranges::stable_sort(nodes, std::greater(),
                             [](const Node& node) { return node.ceiling + node.candy * worthOfACandy / 5; });
    if (std::ssize(nodes) > width()) {
        m_isComplete = false;
        nodes.resize(width());
    }
}

/// A knock of Rolo's changes nothing until the siblings call at that house, so it can always be put off until
/// just before they do, or before his own next leg. Only routes in that order are tried.
void Sweep::expand(const Node& node, int used)
{
    m_mostCandy[node.position] = node.candy;
    m_trail.push_back(node.link);

    const Stops& titoStops = m_street.stopsOf(KidId::Tito);
    const Stops::Stop& rolo = m_street.stopsOf(KidId::Rolo)[node.position.roloStop];
    for (const Stops::Leg& leg : titoStops[node.position.titoStop].legs) {
        const std::optional<Call>& call = titoStops[leg.to].call;
        if (!node.position.hasRoloJustMoved || (call && call->house == rolo.call->house))
            follow(node, KidId::Tito, leg, used);
    }
    for (const Stops::Leg& leg : rolo.legs)
        follow(node, KidId::Rolo, leg, used);
}

void Sweep::follow(const Node& from, KidId walker, const Stops::Leg& leg, int usedBefore)
{
    const int used = usedBefore + int(leg.steps.size());
    if (used > m_street.steps())
        return;

    Node node{from.position, from.candy, {&leg.steps, int(m_trail.size()) - 1}};
    node.candy += m_street.arrive(node.position, walker, leg.to);
    if (isBetter(node.candy, used))
        m_best = {node.candy, routeTo(node.link)};

    if (!passesNextBound(node, used) || isDominated(node))
        return;
    m_waiting[used].push_back(node);
    if (std::ssize(m_waiting[used]) >= 2 * width()) {
        dropHopeless(used);
        narrow(used);
    }
}

Steps Sweep::routeTo(Link link) const
{
    Steps steps;
    for (; link.leg; link = m_trail[link.previous])
        steps.insert(steps.begin(), link.leg->begin(), link.leg->end());
    return steps;
}

} // namespace puertas::halloween
