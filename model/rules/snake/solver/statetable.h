#pragma once

#include "model/rules/snake/move.h"
#include "model/rules/snake/solver/guardtimeline.h"

#include <string_view>

namespace puertas::snake {

/// The states that a search has reached, each once, with the best way known to it. Situations are kept in as
/// few bytes as their board allows.
class StateTable {
public:
    using Index = int;
    static constexpr Index none = -1;

    /// How a state was reached, and where the guards are in it.
    struct Node {
        GuardTimeline::Id guards = GuardTimeline::first;
        int turns = 0;
        Index parent = none;
        Move move;
    };

    enum class Identity {
        Whole,
        /// States that differ only in the guards count as one. That loses
        /// ways, so it can find a win and prove nothing.
        IgnoringGuards
    };

    StateTable(const Board& board, Identity identity);

    int size() const { return m_count; }
    Node nodeAt(Index index) const;
    /// Its crates may have changed places with each other.
    Situation situationAt(Index index) const;

    struct Receipt {
        Index index;  ///< Where the state is kept.
        bool isTaken; ///< False if it was already there, and stays as it was.
    };
    /// A faster way to a state that is there replaces the old one only if asked.
    Receipt offer(const Situation& situation, const Node& node, bool takesFaster = false);

    /// An upper bound on the memory held for each state, with its share of the slots and of a search's queue.
    int bytesPerState() const { return m_recordSize + 56; }

private:
    /// The hash is kept beside the index, so that a probe seldom has to fetch a record.
    struct Slot {
        Index index = none;
        std::uint32_t hash = 0;
    };

    /// A state as it is kept, up to `places`, of which only as many as the board has crates and dogs.
    struct Record {
        std::uint32_t turnsAndMove;
        Index parent;
        GuardTimeline::Id guards;
        // From here on it is the situation.
        std::uint32_t cracksLeft;
        std::uint16_t keysLeft;
        std::uint16_t c4Left;
        std::uint32_t smallNumbers;
        std::uint16_t snake;
        std::uint16_t metalGear;
        std::uint16_t charge;
        std::uint16_t c4;
        std::array<std::uint16_t, limits::crates + limits::dogs> places;
    };

    static constexpr unsigned blockSize = 512;

    static Record recordOf(const Situation& situation, const Node& node);
    Record recordAt(Index index) const;
    const char* bytesAt(Index index) const
    {
        return &m_blocks[index / blockSize][index % blockSize * m_recordSize];
    }
    void store(Index index, const Record& record);
    /// The bytes of a record that tell its state from others.
    std::string_view keyOf(const void* record) const
    {
        return {static_cast<const char*>(record) + m_keyOffset, std::size_t(m_recordSize - m_keyOffset)};
    }
    void grow();

    int m_crates;
    int m_dogs;
    int m_recordSize;
    int m_keyOffset;
    std::vector<std::vector<char>> m_blocks; ///< In blocks, so that growing copies nothing.
    Index m_count = 0;
    std::vector<Slot> m_slots = std::vector<Slot>(1024); ///< Open addressing; a power of two.
};

} // namespace puertas::snake
