#include "app/games/snake/routedraft.h"

#include "model/rules/snake/way.h"

namespace puertas::snake {

RouteDraft::RouteDraft(const Mission& mission) : m_mission(mission), m_route(mission.board(), mission.state())
{
    connect(&mission, &Mission::changed, this, [this] {
        m_route = Route(m_mission.board(), m_mission.state());
        m_heldAt.reset();
    });
}

std::optional<Refusal> RouteDraft::add(Move move)
{
    if (const std::optional<Refusal> refusal = m_route.canGrow() ? m_route.add(move) : std::nullopt)
        return refusal;
    emit changed();
    return std::nullopt;
}

void RouteDraft::takeBack()
{
    m_route.takeBack();
    m_heldAt.reset();
    emit changed();
}

void RouteDraft::clear()
{
    m_route = Route(m_mission.board(), m_mission.state());
    m_heldAt.reset();
    emit changed();
}

void RouteDraft::dragTo(Cell cell, bool plants)
{
    constexpr int longestSkip = 3; // A quick pointer misses a few cells. A duct leaves it far behind.
    if (!m_heldAt)
        return;
    m_wasDragged = true;
    if (m_route.length() > *m_heldAt && m_route.states()[m_route.length() - 1].situation.snake == cell) {
        m_route.takeBack();
    } else if (const Moves way = wayTo(m_route.field(), cell, plants); std::ssize(way) <= longestSkip) {
        m_route.addAll(way);
    }
    emit changed();
}

bool RouteDraft::release()
{
    return std::exchange(m_heldAt, {}) && !m_wasDragged;
}

} // namespace puertas::snake
