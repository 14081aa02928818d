#pragma once

#include "model/rules/halloween/solver/position.h"

#include <deque>

namespace puertas::halloween {

/// A number for each of many positions. A search spends much of its time here, and the standard table
/// allocates for every entry.
class PositionTable {
public:
    static constexpr int unset = -1;

    int at(const Position& position) const;
    /// Adds the position if it is new.
    int& operator[](const Position& position);
    std::size_t bytes() const { return m_entries.size() * sizeof(Entry) + m_slots.size() * sizeof(Slot); }

private:
    using Entry = std::pair<Position, int>;

    struct Slot {
        int entry = unset;
        std::uint32_t hash = 0;
    };

    /// Of the position's slot, or of the free one that it would take.
    std::size_t placeOf(const Position& position, std::uint32_t hash) const;
    void grow();

    std::deque<Entry> m_entries;
    std::vector<Slot> m_slots = std::vector<Slot>(64); ///< Open addressing; a power of two.
};

} // namespace puertas::halloween
