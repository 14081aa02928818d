#include "model/rules/snake/solver/estimate.h"

namespace puertas::snake {

Estimate::Estimate(const Board& board, const Situation& from, Keenness keenness, const Cells& avoided)
    : m_board(board), m_footing{passableCells(board, from, false)}
{
    // Cracked walls count as open as soon as there is one C4 to be had.
    if (!from.cracksLeft.isEmpty() && from.c4InHand() + c4InReach(from, m_footing.passable).size() > 0)
        m_footing.passable = passableCells(board, from, true);
    measureWaysOver(m_footing.passable, from);
    m_obstacle = obstacleIn(from, keenness);

    m_footing.safe = m_footing.passable;
    if (keenness == Keenness::Sharp) {
        m_footing.safe = awayFromSentries(board, m_footing.passable);
        for (const Cell cell : avoided)
            m_footing.safe.set(cell, false);
    }
    if (m_footing.safe != m_footing.passable)
        measureWaysOver(m_footing.safe, from);

    for (const Circuit& circuit : board.props.circuits)
        m_circuits.emplace_back(board, circuit, m_footing, m_exit.steps, keenness);

    // The table of tours doubles with each stop.
    m_toursIncludeC4 = std::ssize(m_stops) <= limits::keys;
    m_choosesC4 = m_toursIncludeC4 && keenness == Keenness::Sharp;
    const std::size_t toured = m_toursIncludeC4 ? m_stops.size() : board.keys.size();
    m_tours.resize((std::size_t(1) << toured) * m_stops.size());
}

Subset Estimate::c4InReach(const Situation& from, const Grid<bool>& ground) const
{
    Subset inReach = from.c4Left;
    if (inReach.isEmpty())
        return inReach;
    const Grid<int> steps = stepsFrom(m_board, ground, from.snake);
    for (int i = 0; i < std::ssize(m_board.c4); ++i)
        if (steps[m_board.c4[i]] == never)
            inReach = inReach.without(i);
    return inReach;
}

void Estimate::measureWaysOver(const Grid<bool>& ground, const Situation& from)
{
    const auto stopAt = [&](Cell cell) { return Stop{cell, stepsTo(m_board, ground, cell)}; };
    m_reachableC4 = c4InReach(from, ground);
    m_exit = stopAt(m_board.exit.cell);
    m_stops.clear();
    std::ranges::transform(m_board.keys, std::back_inserter(m_stops), stopAt);
    if (m_board.c4Needed(from) > 0)
        std::ranges::transform(m_board.c4, std::back_inserter(m_stops), stopAt);
}

std::optional<Obstacle> Estimate::obstacleIn(const Situation& from, Keenness keenness) const
{
    using enum Obstacle::Kind;
    for (int i = int(m_board.keys.size()) - 1; i >= 0; --i)
        if (from.keysLeft.has(i) && m_stops[i].steps[from.snake] == never)
            return Obstacle{KeyWalledIn, m_board.keys[i]};
    if (m_exit.steps[from.snake] == never)
        return Obstacle{ExitWalledIn, m_board.exit.cell};
    if (from.c4InHand() + m_reachableC4.size() < m_board.c4Needed(from))
        return Obstacle{TooFewC4, from.metalGear.value_or(m_board.exit.cell)};
    // It walks only where Snake can, so if he cannot come to it, it cannot come to a charge of his.
    if (keenness == Keenness::Sharp && from.metalGear && !from.charge &&
        stepsFrom(m_board, m_footing.passable, from.snake)[*from.metalGear] == never)
        return Obstacle{MetalGearWalledIn, *from.metalGear};
    return std::nullopt;
}

int Estimate::turnsLeft(const Situation& situation)
{
    if (situation.status == Status::Won)
        return 0;
    const Subset c4ToFetch(situation.c4Left.bits() & m_reachableC4.bits());
    const int missing = m_board.c4Needed(situation) - situation.c4InHand();
    if (missing > c4ToFetch.size())
        return never;

    Subset stops = situation.keysLeft;
    if (missing > 0 && missing == c4ToFetch.size() && m_toursIncludeC4)
        stops = Subset(stops.bits() | c4ToFetch.bits() << m_board.keys.size());

    // Each hit takes a turn of its own, and so does the step onto the exit.
    const int fight = situation.armor + 1;
    const int walk =
        m_choosesC4 && missing > 0
            ? tourWithC4(situation.snake,
                         Subset(situation.keysLeft.bits() | c4ToFetch.bits() << m_board.keys.size()), missing)
            : tour(situation.snake, stops);
    int most = std::max({walk, fight, missing > 0 ? nearestC4(situation) : 0});
    for (CircuitBound& circuit : m_circuits)
        most = std::max(most, circuit.turnsLeft(situation));
    return most;
}

CircuitBound& Estimate::nextToGetATable()
{
    return *std::ranges::min_element(m_circuits, {}, [](const CircuitBound& circuit) {
        return circuit.entriesOfNextTable().value_or(std::numeric_limits<std::int64_t>::max());
    });
}

std::optional<std::int64_t> Estimate::entriesOfNextTable()
{
    constexpr std::int64_t mostEntries = 25'000'000;
    const auto entries = m_circuits.empty() ? std::nullopt : nextToGetATable().entriesOfNextTable();
    return entries && *entries * std::ssize(m_circuits) <= mostEntries ? entries : std::nullopt;
}

void Estimate::makeNextTable(const IsCancelled& isCancelled)
{
    nextToGetATable().makeNextTable(isCancelled);
}

std::int64_t Estimate::bytesOfTables() const
{
    std::int64_t bytes = 0;
    for (const CircuitBound& circuit : m_circuits)
        bytes += circuit.table() ? circuit.table()->bytes() : 0;
    return bytes;
}

int Estimate::lookUps() const
{
    int lookUps = 0;
    for (const CircuitBound& circuit : m_circuits)
        lookUps += circuit.table() ? circuit.table()->lookUps() : 0;
    return lookUps;
}

/// One push may serve several circuits, so they do not add up.
int Estimate::pushesLeft(const Situation& situation)
{
    int most = 0;
    for (CircuitBound& circuit : m_circuits)
        most = std::max(most, circuit.pushesLeft(situation));
    return most;
}

/// The shortest walk through some stops, in any order, that ends on the exit.
int Estimate::tour(Cell from, Subset stops)
{
    if (stops.isEmpty())
        return m_exit.steps[from];
    int best = never;
    for (int i = 0; i < std::ssize(m_stops); ++i) {
        if (!stops.has(i))
            continue;
        const Subset rest = stops.without(i);
        int& onward = m_tours[rest.bits() * m_stops.size() + i];
        if (onward == 0)
            onward = tour(m_stops[i].cell, rest);
        best = std::min(best, m_stops[i].steps[from] + onward);
    }
    return best;
}

/// Likewise, through all the keys among the stops, and so many of the C4.
int Estimate::tourWithC4(Cell from, Subset stops, int missing)
{
    if (missing == 0)
        return tour(from, Subset(stops.bits() & Subset::allOf(m_board.keys.size()).bits()));
    int best = never;
    for (int i = 0; i < std::ssize(m_stops); ++i) {
        if (!stops.has(i))
            continue;
        const Subset rest = stops.without(i);
        const int stillMissing = missing - (i >= std::ssize(m_board.keys));
        int& onward = m_toursWithC4[std::uint64_t(rest.bits()) << 16 | i << 8 | stillMissing];
        if (onward == 0)
            onward = tourWithC4(m_stops[i].cell, rest, stillMissing);
        best = std::min(best, m_stops[i].steps[from] + onward);
    }
    return best;
}

/// The shortest walk to the exit by way of any one C4.
int Estimate::nearestC4(const Situation& situation) const
{
    int best = never;
    for (int i = 0; i < std::ssize(m_board.c4); ++i) {
        const Stop& c4 = m_stops[m_board.keys.size() + i];
        if (situation.c4Left.has(i))
            best = std::min(best, c4.steps[situation.snake] + m_exit.steps[c4.cell]);
    }
    return best;
}

} // namespace puertas::snake
