#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace puertas {

/// The names that files and the command line give to an enum's values, in the enum's order.
template <typename Enum, std::size_t Count>
struct Names {
    std::array<const char*, Count> names;

    QString operator[](Enum value) const { return names[std::size_t(value)]; }

    std::optional<Enum> find(const QString& name) const
    {
        for (const Enum value : values())
            if (name == QLatin1String(names[std::size_t(value)]))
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

    QString joined(const QString& separator = ", ") const
    {
        return QStringList(names.begin(), names.end()).join(separator);
    }
};

template <typename Enum, typename... Text>
constexpr Names<Enum, sizeof...(Text)> namesOf(Text... names)
{
    return {{names...}};
}

} // namespace puertas
