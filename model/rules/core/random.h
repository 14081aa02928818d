#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace puertas {

using Seed = std::uint32_t;

/// SplitMix64. Unlike the standard distributions, it gives the same numbers on every machine for good.
class Random {
public:
    explicit constexpr Random(std::uint64_t state) : m_state(state) {}

    constexpr std::uint64_t next()
    {
        std::uint64_t z = m_state += 0x9e3779b97f4a7c15;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

    /// One of 0 to bound - 1.
    constexpr int below(std::ptrdiff_t bound) { return int(next() % std::uint64_t(bound)); }
    constexpr int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }
    constexpr bool chance(int percent) { return below(100) < percent; }
    constexpr Seed seed() { return Seed(next()); }

    template <typename List>
    auto pick(const List& list)
    {
        return list[below(std::ssize(list))];
    }

    /// Removes a random element and returns it. The order of the rest changes.
    template <typename List>
    auto take(List& list)
    {
        std::swap(list[below(std::ssize(list))], list.back());
        const auto taken = list.back();
        list.pop_back();
        return taken;
    }

private:
    std::uint64_t m_state;
};

/// SplitMix64's first output from a state.
constexpr std::uint64_t mix(std::uint64_t state)
{
    return Random(state).next();
}

} // namespace puertas
