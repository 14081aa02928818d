#pragma once

#include "model/core/grid.h"
#include "model/core/levelinfo.h"
#include "model/core/problem.h"
#include "model/core/result.h"
#include "model/halloween/household.h"
#include "model/halloween/input.h"

namespace puertas::halloween {

/// What a cell of a street's drawing holds, as its file spells it.
enum class Ground : char { Open = '.', Obstacle = '#', Rolo = 'R', Tito = 'T' };
inline constexpr std::array allGrounds{Ground::Open, Ground::Obstacle, Ground::Rolo, Ground::Tito};

/// A resident, as a rota names one.
enum class Host { Azucena, Jorge, Sandra };
inline constexpr auto hostNames = namesOf<Host>("azucena", "jorge", "sandra");

template <typename T>
struct PerSibling {
    T tito;
    T juanita;

    T& operator[](Sibling who) { return who == Sibling::Tito ? tito : juanita; }
    const T& operator[](Sibling who) const { return who == Sibling::Tito ? tito : juanita; }
    bool operator==(const PerSibling&) const = default;
};

struct HouseSpec {
    static constexpr int frontage = 3; ///< No two doorsteps are fewer cells apart.

    int x = 0;
    std::vector<Host> rota = {Host::Azucena}; ///< From whoever opens first. It is never empty.
    Household start = {};
    QJsonObject unknownKeys = {};

    bool operator==(const HouseSpec&) const = default;
};

struct ChangingRoom {
    Cell at;
    PerSibling<std::optional<Outfit>> outfits = {};
    QJsonObject unknownKeys = {};

    bool operator==(const ChangingRoom&) const = default;
};

/// A level of Halloween. Its houses stand along the top row, and its two ends meet round the block.
struct Street {
    LevelInfo info;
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

    bool operator==(const Street&) const = default;
};

Problems check(const Street& street);
std::optional<Failure> exceededLimit(const Street& street);

} // namespace puertas::halloween
