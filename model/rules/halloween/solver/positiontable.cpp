#include "model/rules/halloween/solver/positiontable.h"

#include "model/rules/core/random.h"

#include <cstring>
#include <utility>

namespace puertas::halloween {

namespace {

std::uint32_t hashOfPosition(const Position& position)
{
    static_assert(std::has_unique_object_representations_v<Position>);
    std::array<std::uint64_t, (sizeof position + 7) / 8> words{};
    std::memcpy(words.data(), &position, sizeof position);
    std::uint64_t hash = 0;
    for (const std::uint64_t word : words)
        hash = mix(hash ^ word);
    return std::uint32_t(hash);
}

} // namespace

int PositionTable::at(const Position& position) const
{
    const Slot& slot = m_slots[placeOf(position, hashOfPosition(position))];
    return slot.entry == unset ? unset : m_entries[slot.entry].second;
}

int& PositionTable::operator[](const Position& position)
{
    if (m_entries.size() * 2 >= m_slots.size())
        grow();

    const std::uint32_t hash = hashOfPosition(position);
    Slot& slot = m_slots[placeOf(position, hash)];
    if (slot.entry == unset) {
        slot = {int(m_entries.size()), hash};
        m_entries.emplace_back(position, unset);
    }
    return m_entries[slot.entry].second;
}

std::size_t PositionTable::placeOf(const Position& position, std::uint32_t hash) const
{
    for (std::size_t probe = hash;; ++probe) {
        const std::size_t place = probe & (m_slots.size() - 1);
        if (const Slot& slot = m_slots[place];
            slot.entry == unset || (slot.hash == hash && m_entries[slot.entry].first == position))
            return place;
    }
}

void PositionTable::grow()
{
    for (const Slot& slot : std::exchange(m_slots, std::vector<Slot>(m_slots.size() * 2)))
        if (slot.entry != unset)
            m_slots[placeOf(m_entries[slot.entry].first, slot.hash)] = slot;
}

} // namespace puertas::halloween
