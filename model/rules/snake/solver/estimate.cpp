#include "model/rules/snake/solver/estimate.h"

namespace puertas::snake {

Estimate::Estimate(const Board& board, const Situation& from)
    : m_board(board), m_passable(passableCells(board, from, false))
{
    const auto c4InReach = [&] {
        Subset inReach = from.c4Left;
        if (inReach.isEmpty())
            return inReach;
        const Grid<int> steps = stepsFrom(board, m_passable, from.snake);
        for (int i = 0; i < std::ssize(board.c4); ++i)
            if (steps[board.c4[i]] == never)
                inReach = inReach.without(i);
        return inReach;
    };
    // Cracked walls count as open as soon as there is one C4 to be had.
    m_reachableC4 = c4InReach();
    if (!from.cracksLeft.isEmpty() && from.c4InHand() + m_reachableC4.size() > 0) {
        m_passable = passableCells(board, from, true);
        m_reachableC4 = c4InReach();
    }

    m_exit = stopAt(board.exit.cell);
    for (const Cell key : board.keys)
        m_stops.push_back(stopAt(key));
    if (m_board.c4Needed(from) > 0)
        for (const Cell c4 : board.c4)
            m_stops.push_back(stopAt(c4));

    for (const Circuit& circuit : board.props.circuits)
        m_circuits.emplace_back(board, circuit, m_passable);

    // The table of tours doubles with each stop.
    m_toursIncludeC4 = std::ssize(m_stops) <= limits::keys;
    const std::size_t toured = m_toursIncludeC4 ? m_stops.size() : board.keys.size();
    m_tours.resize((std::size_t(1) << toured) * m_stops.size());

    if (from.c4InHand() + m_reachableC4.size() < m_board.c4Needed(from))
        m_obstacle = Obstacle{Obstacle::Kind::TooFewC4, from.metalGear.value_or(board.exit.cell)};
    if (m_exit.steps[from.snake] == never)
        m_obstacle = Obstacle{Obstacle::Kind::ExitWalledIn, board.exit.cell};
    for (int i = 0; i < std::ssize(board.keys); ++i)
        if (from.keysLeft.has(i) && m_stops[i].steps[from.snake] == never)
            m_obstacle = Obstacle{Obstacle::Kind::KeyWalledIn, board.keys[i]};
}

Estimate::Stop Estimate::stopAt(Cell cell) const
{
    return {cell, stepsTo(m_board, m_passable, cell)};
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
    const int pushes = pushesLeft(situation);
    return std::max({walk, fight, missing > 0 ? nearestC4(situation) : 0, pushes + 1});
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
