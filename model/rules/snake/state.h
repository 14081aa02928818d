#pragma once

#include "model/rules/core/cell.h"
#include "model/rules/core/limits.h"
#include "model/rules/core/names.h"

#include <bit>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace puertas::snake {

enum class Status : std::uint8_t { Playing, Won, Captured };
inline constexpr auto statusNames = namesOf<Status>("playing", "won", "captured");

/// Which members of one of a Board's lists, by their index there.
class Subset {
public:
    static constexpr int capacity = 32;
    static_assert(capacity >= limits::keys && capacity >= limits::c4 && capacity >= limits::crackedWalls);

    static Subset allOf(std::size_t count) { return Subset(std::uint32_t((std::uint64_t(1) << count) - 1)); }
    explicit Subset(std::uint32_t bits = 0) : m_bits(bits) {}

    bool has(int index) const { return (m_bits >> index) & 1; }
    Subset without(int index) const { return Subset(m_bits & ~(1U << index)); }
    int size() const { return std::popcount(m_bits); }
    bool isEmpty() const { return m_bits == 0; }
    std::uint32_t bits() const { return m_bits; }
    bool operator==(const Subset&) const = default;

private:
    std::uint32_t m_bits;
};

/// The cells of a few things that move, each keeping its index.
template <int Capacity>
class FewCells {
public:
    int size() const { return m_size; }
    Cell operator[](int index) const { return {m_xs[index], m_ys[index]}; }
    void append(Cell cell) { set(m_size++, cell); }

    void set(int index, Cell cell)
    {
        m_xs[index] = std::uint8_t(cell.x);
        m_ys[index] = std::uint8_t(cell.y);
    }

    std::optional<int> indexOf(Cell cell) const
    {
        for (int index = 0; index < m_size; ++index)
            if ((*this)[index] == cell)
                return index;
        return std::nullopt;
    }

    bool contains(Cell cell) const { return indexOf(cell).has_value(); }
    bool operator==(const FewCells&) const = default;

private:
    static_assert(limits::mapSide - 1 <= std::numeric_limits<std::uint8_t>::max());
    std::array<std::uint8_t, Capacity> m_xs = {};
    std::array<std::uint8_t, Capacity> m_ys = {};
    std::uint8_t m_size = 0;
};

using Crates = FewCells<limits::crates>;

/// Off every map, and out of everyone's sight.
inline constexpr Cell nowhere{-limits::mapSide, -limits::mapSide};

/// All that changes in a mission but the guards. It is small and flat, because the solver copies it millions
/// of times.
struct Situation {
    Cell snake = nowhere;
    std::optional<Cell> metalGear; ///< While it lives.
    std::optional<Cell> charge;    ///< The planted C4.
    Subset keysLeft;
    Subset c4Left;
    Subset cracksLeft;
    std::uint8_t c4 = 0; ///< Carried.
    std::uint8_t armor = 0;
    Status status = Status::Playing;
    Crates crates;
    FewCells<limits::dogs> dogs;
    int cameraTurns = 0; ///< Since all the cameras last began their looks together.

    /// A planted charge can be picked up again.
    int c4InHand() const { return c4 + charge.has_value(); }
    /// Where Metal Gear is hit, if it is in the coming turn: on the charge, or on one that Snake leaves then.
    Cell nextBlast() const { return charge.value_or(snake); }
    bool canPlant() const { return c4 > 0 && !charge && metalGear; }
    bool isExitOpen() const { return keysLeft.isEmpty() && !metalGear; }
    bool operator==(const Situation&) const = default;
};

struct GuardState {
    Cell cell;
    int lastCorner = 0; ///< Of its lap.
    bool operator==(const GuardState&) const = default;
};

using Guards = std::vector<GuardState>;

/// A mission between two turns.
struct State {
    int turn = 0; ///< How many have been played.
    Situation situation;
    Guards guards;
    bool operator==(const State&) const = default;
};

} // namespace puertas::snake
