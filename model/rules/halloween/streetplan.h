#pragma once

#include "model/rules/core/grid.h"
#include "model/rules/halloween/visit.h"

namespace puertas::halloween {

/// What a cell of a street's drawing holds, as its file spells it.
enum class Ground : char { Open = '.', Obstacle = '#', Rolo = 'R', Tito = 'T' };
inline constexpr std::array allGrounds{Ground::Open, Ground::Obstacle, Ground::Rolo, Ground::Tito};

struct ChangingRoom {
    Cell at;
    PerSibling<std::optional<CostumeId>> costumes = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const ChangingRoom&) const = default;
};

/// All of a street that bears on play. Its houses stand along the top row, and its two ends meet round the
/// block.
struct StreetPlan {
    int steps = 1;
    Grid<Ground> cells;
    std::vector<HouseSpec> houses;
    std::vector<ChangingRoom> rooms;

    Cell wrapped(Cell cell) const
    {
        return {(cell.x % cells.width() + cells.width()) % cells.width(), cell.y};
    }
    /// How many cells apart two columns are, by the shorter way.
    int columnsBetween(int x, int otherX) const;
    Cell leftOf(Cell cell) const { return wrapped(cell.toward(Direction::Left)); }
    Cell doorstepOf(const HouseSpec& house) const { return {house.x, cells.height() - 1}; }
    std::optional<int> houseAt(Cell doorstep) const;
    std::optional<int> roomAt(Cell cell) const;

    bool operator==(const StreetPlan&) const = default;
};

} // namespace puertas::halloween
