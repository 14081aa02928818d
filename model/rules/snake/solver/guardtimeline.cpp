#include "model/rules/snake/solver/guardtimeline.h"

#include "model/rules/snake/turn.h"

namespace puertas::snake {

GuardTimeline::GuardTimeline(const Board& board, const State& from)
    : m_board(board), m_turnMatters(board.hasWanderers())
{
    number(m_turnMatters ? from.turn : 0, from.guards);
}

GuardTimeline::Id GuardTimeline::next(Id id, std::optional<Cell> metalGear)
{
    Moment& moment = m_moments[id];
    const bool disturbed = metalGear && std::ranges::any_of(moment.guards, [&](const GuardState& guard) {
                               return stepsBetween(guard.cell, *metalGear) == 1;
                           });
    if (!disturbed && moment.undisturbedNext)
        return *moment.undisturbedNext;

    const int turn = m_turnMatters ? moment.turn + 1 : 0;
    Situation withoutSnake; // If he stood where a guard could step, he would have been captured already.
    withoutSnake.metalGear = metalGear;
    const Id next = number(turn, planGuards({m_board, withoutSnake, moment.guards}, turn));
    if (!disturbed)
        moment.undisturbedNext = next;
    return next;
}

Guards GuardTimeline::plan(Id id, const Situation& situation) const
{
    return planGuards({m_board, situation, guards(id)}, m_moments[id].turn + 1);
}

GuardTimeline::Id GuardTimeline::next(Id id, Guards moved)
{
    return m_turnMatters         ? number(m_moments[id].turn + 1, std::move(moved))
           : moved == guards(id) ? id
                                 : number(0, std::move(moved));
}

std::int64_t GuardTimeline::bytes() const
{
    constexpr std::int64_t perMoment = 128;
    constexpr std::int64_t perGuard = 12;
    static_assert(sizeof(GuardState) <= perGuard);
    return std::ssize(m_moments) * (perMoment + perGuard * std::ssize(m_board.laps));
}

GuardTimeline::Id GuardTimeline::number(int turn, Guards guards)
{
    std::uint64_t hash = turn;
    for (const GuardState& guard : guards)
        hash = mix(hash) + (std::uint64_t(guard.lastCorner) << 16 | guard.cell.x << 8 | guard.cell.y);

    const auto [begin, end] = m_byHash.equal_range(hash);
    for (auto known = begin; known != end; ++known)
        if (const Moment& moment = m_moments[known->second]; moment.turn == turn && moment.guards == guards)
            return known->second;

    const Id id = Id(m_moments.size());
    m_moments.push_back({turn, std::move(guards), std::nullopt});
    m_byHash.emplace(hash, id);
    return id;
}

} // namespace puertas::snake
