#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <type_traits>

namespace puertas {

/// The names that files and the command line give to an enum's values, in the enum's order.
template <typename Enum, std::size_t Count>
struct Names {
    std::array<const char*, Count> names;

    constexpr const char* operator[](Enum value) const { return names[std::size_t(value)]; }

    /// Of any class of string that can be compared with a C string.
    template <typename Text>
    std::optional<Enum> find(const Text& name) const
    {
        static_assert(std::is_class_v<Text>);
        for (const Enum value : values())
            if (name == (*this)[value])
                return value;
        return std::nullopt;
    }

    constexpr std::array<Enum, Count> values() const
    {
        std::array<Enum, Count> all{};
        for (std::size_t i = 0; i < Count; ++i)
            all[i] = Enum(i);
        return all;
    }
};

template <typename Enum, typename... Text>
constexpr Names<Enum, sizeof...(Text)> namesOf(Text... names)
{
    return {{names...}};
}

} // namespace puertas
