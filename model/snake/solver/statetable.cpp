#include "model/snake/solver/statetable.h"

namespace puertas::snake {
namespace {

quint64 packed(std::optional<Cell> cell)
{
    return cell ? cell->x << 8 | cell->y : 0;
}

quint64 hashOf(const StateTable::Node& node)
{
    const Situation& s = node.situation;
    const quint64 places = packed(s.snake) | packed(s.metalGear) << 16 | packed(s.charge) << 32 |
                           quint64(s.c4) << 48 | quint64(s.armor) << 56;
    const quint64 things =
        s.keysLeft.bits() | quint64(s.c4Left.bits()) << 16 | quint64(s.cracksLeft.bits()) << 32;
    return mix(mix(places + node.guards * 0x9e3779b97f4a7c15) + things);
}

} // namespace

StateTable::Index StateTable::offer(const Node& node)
{
    if (m_nodes.size() * 2 >= m_slots.size())
        grow();
    Index& slot = slotOf(node);
    if (slot == none) {
        slot = Index(m_nodes.size());
        m_nodes.push_back(node);
    } else if (node.turns < m_nodes[slot].turns) {
        m_nodes[slot] = node;
    } else {
        return none;
    }
    return slot;
}

Moves StateTable::pathTo(Index index) const
{
    Moves moves;
    for (; m_nodes[index].parent != none; index = m_nodes[index].parent)
        moves.push_back(m_nodes[index].move);
    std::ranges::reverse(moves);
    return moves;
}

qint64 StateTable::bytes() const
{
    constexpr qint64 perNode = 128;
    static_assert(sizeof(Node) <= perNode * 5 / 8);
    return std::ssize(m_nodes) * perNode;
}

StateTable::Index& StateTable::slotOf(const Node& node)
{
    for (quint64 probe = hashOf(node);; ++probe) {
        Index& slot = m_slots[probe & (m_slots.size() - 1)];
        if (slot == none ||
            (m_nodes[slot].guards == node.guards && m_nodes[slot].situation == node.situation))
            return slot;
    }
}

void StateTable::grow()
{
    m_slots.assign(m_slots.size() * 2, none);
    for (Index index = 0; index < std::ssize(m_nodes); ++index)
        slotOf(m_nodes[index]) = index;
}

} // namespace puertas::snake
