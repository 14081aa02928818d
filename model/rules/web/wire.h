#pragma once

#include "model/rules/campaign/itinerary.h"
#include "model/rules/halloween/solver/besthaul.h"
#include "model/rules/snake/mapplan.h"
#include "model/rules/tower/series.h"

#include <cstdint>
#include <span>
#include <string>
#include <tuple>
#include <vector>

/// Plain values as lists of numbers, which is how an exported page carries its levels and hands them to the
/// rules. A struct is its fields in order, a list is its length and its elements, and an optional value is a
/// list of none or one. fieldsOf() serves both the writer and the reader, so the two cannot differ.
namespace puertas::web {

using Wire = std::vector<std::int32_t>;

// clang-format off
inline auto fieldsOf(Cell& v) { return std::tie(v.x, v.y); }
inline auto fieldsOf(DoorRef& v) { return std::tie(v.floor, v.door); }

inline auto fieldsOf(snake::Camera& v) { return std::tie(v.cell, v.looks); }
inline auto fieldsOf(snake::Circuit& v) { return std::tie(v.plates, v.gates); }
inline auto fieldsOf(snake::Duct& v) { return std::tie(v.ends); }
inline auto fieldsOf(snake::Props& v) { return std::tie(v.crates, v.lockers, v.dogs, v.circuits, v.cameras, v.ducts); }
inline auto fieldsOf(snake::Scatter& v) { return std::tie(v.snake, v.keys, v.c4, v.exit, v.guards, v.metalGear); }
inline auto fieldsOf(snake::MapPlan& v) { return std::tie(v.pieces, v.patrols, v.armor, v.scatter, v.props); }

inline auto fieldsOf(std::monostate&) { return std::tuple(); }
inline auto fieldsOf(tower::RandomItem&) { return std::tuple(); }
inline auto fieldsOf(tower::DoorSpec& v) { return std::tie(v.x, v.to, v.loot, v.gold, v.fitting, v.isWired); }
inline auto fieldsOf(tower::Lever& v) { return std::tie(v.x); }
inline auto fieldsOf(tower::Floor& v) { return std::tie(v.width, v.doors, v.lever); }
inline auto fieldsOf(tower::Rules& v) { return std::tie(v.startingItems, v.bestOf, v.rival, v.clues, v.hasShoves, v.character); }
inline auto fieldsOf(tower::TowerPlan& v) { return std::tie(v.start, v.floors, v.rules); }
inline auto fieldsOf(tower::PerPlayer<int>& v) { return std::tie(v[tower::Mario], v[tower::Luigi]); }

inline auto fieldsOf(halloween::HouseSpec& v) { return std::tie(v.x, v.rota, v.start.candy, v.start.chaos); }
inline auto fieldsOf(halloween::ChangingRoom& v) { return std::tie(v.at, v.costumes.tito, v.costumes.juanita); }
inline auto fieldsOf(halloween::StreetPlan& v) { return std::tie(v.steps, v.cells, v.houses, v.rooms); }
inline auto fieldsOf(halloween::Step& v) { return std::tie(v.walker, v.direction); }
inline auto fieldsOf(halloween::Haul& v) { return std::tie(v.candy, v.steps, v.isProved); }

inline auto fieldsOf(Course::Leg& v) { return std::tie(v.isPlayable, v.isOptional, v.starsAsked, v.chapterStart, v.chapterEnd); }
inline auto fieldsOf(Course& v) { return std::tie(v.levels, v.openAtOnce, v.isCharted); }
// Pages keep these two in the browser's storage, so their fields must never change.
inline auto fieldsOf(packs::DigestedOutline::Item& v) { return std::tie(v.name, v.recordKey, v.wasOpen); }
inline auto fieldsOf(packs::DigestedOutline& v) { return std::tie(v.name, v.author, v.edition, v.levels, v.wasFinished); }
// clang-format on

template <typename A, typename B>
auto fieldsOf(std::pair<A, B>& pair)
{
    return std::tie(pair.first, pair.second);
}

template <typename T>
concept Scalar = std::is_integral_v<T> || std::is_enum_v<T>;
template <typename T>
concept Sequence = requires(T list)
{
    list.resize(0);
};

class WireWriter {
public:
    template <typename... Values>
    static Wire of(Values... values)
    {
        WireWriter writer;
        (writer.put(values), ...);
        return std::move(writer.m_wire);
    }

private:
    template <typename T>
    void put(T value)
    {
        if constexpr (Scalar<T>) {
            m_wire.push_back(std::int32_t(value));
        } else if constexpr (Sequence<T>) {
            put(value.size());
            for (const auto& element : value)
                put(element);
        } else {
            std::apply([&](auto&... fields) { (this->put(fields), ...); }, fieldsOf(value));
        }
    }

    template <typename T>
    void put(std::optional<T> value)
    {
        put(value.has_value());
        if (value)
            put(*value);
    }

    template <typename T>
    void put(Grid<T> grid)
    {
        put(Cell{grid.width(), grid.height()});
        for (const Cell cell : grid.area().cells())
            put(grid[cell]);
    }

    template <typename... Kinds>
    void put(std::variant<Kinds...> value)
    {
        put(value.index());
        std::visit([this](auto kind) { this->put(kind); }, value);
    }

    Wire m_wire;
};

/// Past its end it reads zeros, and no list is longer than what is left, so damage cannot make it overrun.
class WireReader {
public:
    explicit WireReader(std::span<const std::int32_t> wire) : m_rest(wire) {}

    template <typename T>
    T next()
    {
        T value{};
        take(value);
        return value;
    }

private:
    template <typename T>
    void take(T& value)
    {
        if constexpr (Scalar<T>) {
            value = T(m_rest.empty() ? 0 : m_rest.front());
            m_rest = m_rest.subspan(m_rest.empty() ? 0 : 1);
        } else if constexpr (Sequence<T>) {
            const auto length = next<std::size_t>();
            value.resize(std::min(length, m_rest.size()));
            for (auto& element : value)
                take(element);
        } else {
            std::apply([&](auto&... fields) { (this->take(fields), ...); }, fieldsOf(value));
        }
    }

    template <typename T>
    void take(std::optional<T>& value)
    {
        value = next<bool>() ? std::optional(next<T>()) : std::nullopt;
    }

    template <typename T>
    void take(Grid<T>& grid)
    {
        const auto size = next<Cell>();
        grid = Grid<T>(size.x, size.y);
        for (const Cell cell : grid.area().cells())
            grid.set(cell, next<T>());
    }

    template <typename... Kinds>
    void take(std::variant<Kinds...>& value)
    {
        int index = next<int>();
        ((index-- == 0 ? void(value = next<Kinds>()) : void()), ...);
    }

    std::span<const std::int32_t> m_rest;
};

} // namespace puertas::web
