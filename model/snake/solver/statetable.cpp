#include "model/snake/solver/statetable.h"

namespace puertas::snake {
namespace {

quint64 packed(std::optional<Cell> cell)
{
    return cell ? cell->x << 8 | cell->y : 0;
}

quint32 hashOf(const StateTable::Node& node)
{
    const Situation& s = node.situation;
    const quint64 places = packed(s.snake) | packed(s.metalGear) << 16 | packed(s.charge) << 32 |
                           quint64(s.c4) << 48 | quint64(s.armor) << 56;
    const quint64 things =
        s.keysLeft.bits() | quint64(s.c4Left.bits()) << 16 | quint64(s.cracksLeft.bits()) << 32;
    return quint32(mix(mix(places + node.guards * 0x9e3779b97f4a7c15) + things));
}

} // namespace

StateTable::Index StateTable::offer(const Node& node)
{
    if (m_count * 2 >= std::ssize(m_slots))
        grow();
    const quint32 hash = hashOf(node);
    Slot& slot = slotOf(node, hash);
    if (slot.index == none) {
        if (m_count % blockSize == 0)
            m_blocks.emplace_back().reserve(blockSize);
        m_blocks.back().push_back(node);
        slot = {m_count++, hash};
    } else if (node.turns < (*this)[slot.index].turns) {
        m_blocks[slot.index / blockSize][slot.index % blockSize] = node;
    } else {
        return none;
    }
    return slot.index;
}

Moves StateTable::pathTo(Index index) const
{
    Moves moves;
    for (const Node* node = &(*this)[index]; node->parent != none; node = &(*this)[node->parent])
        moves.push_back(node->move);
    std::ranges::reverse(moves);
    return moves;
}

qint64 StateTable::bytes() const
{
    constexpr qint64 perNode = 160;
    static_assert(sizeof(Node) <= perNode / 2);
    return m_count * perNode;
}

StateTable::Slot& StateTable::slotOf(const Node& node, quint32 hash)
{
    for (quint32 probe = hash;; ++probe) {
        Slot& slot = m_slots[probe & (m_slots.size() - 1)];
        if (slot.index == none)
            return slot;
        if (slot.hash != hash)
            continue;
        if (const Node& known = (*this)[slot.index];
            known.guards == node.guards && known.situation == node.situation)
            return slot;
    }
}

void StateTable::grow()
{
    for (const Slot& slot : std::exchange(m_slots, std::vector<Slot>(m_slots.size() * 2)))
        if (slot.index != none)
            slotOf((*this)[slot.index], slot.hash) = slot;
}

} // namespace puertas::snake
