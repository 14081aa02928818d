#pragma once

#include "model/rules/core/cell.h"
#include "model/rules/core/unknownkeys.h"

#include <optional>
#include <vector>

namespace puertas::snake {

/// The pieces that a map keeps in lists and not as symbols, because they share a cell or have links.
enum class Prop { Crate, Plate, Gate, Camera, Locker, Duct, Dog };
inline constexpr std::array allProps{Prop::Crate,  Prop::Plate, Prop::Gate, Prop::Camera,
                                     Prop::Locker, Prop::Duct,  Prop::Dog};

/// Where a camera faces on one turn; nothing while it is off.
using Look = std::optional<Direction>;
using Looks = std::vector<Look>;

struct Camera {
    Cell cell;
    Looks looks; ///< One a turn, over and over. Never empty.
    UnknownKeys unknownKeys = {};

    Look lookAfter(int turns) const { return looks[turns % looks.size()]; }
    /// The latest way that it has faced by then, which is how it hangs while it is off.
    Direction facingAfter(int turns) const
    {
        const int count = int(looks.size());
        for (int back = 0; back < count; ++back)
            if (const Look look = lookAfter(turns + count - back))
                return *look;
        return Direction::Down;
    }
    bool operator==(const Camera&) const = default;
};

struct Circuit {
    std::vector<Cell> plates;
    std::vector<Cell> gates;
    UnknownKeys unknownKeys = {};

    bool isWhole() const { return !plates.empty() && !gates.empty(); }
    bool operator==(const Circuit&) const = default;
};

struct Duct {
    std::vector<Cell> ends; ///< Fewer than two only in the middle of an edit.

    bool isWhole() const { return ends.size() == 2; }
    bool operator==(const Duct&) const = default;
};

struct PlacedProp {
    Prop prop;
    Cell cell;
    int index = 0; ///< In its list; for a plate or a gate, its circuit's.

    bool operator==(const PlacedProp&) const = default;
};

struct Props {
    std::vector<Cell> crates;
    std::vector<Cell> lockers;
    std::vector<Cell> dogs;
    std::vector<Circuit> circuits;
    std::vector<Camera> cameras;
    std::vector<Duct> ducts;

    bool isEmpty() const { return *this == Props(); }
    /// From the floor up, which is the order to draw them in.
    std::vector<PlacedProp> all() const;
    /// The uppermost.
    std::optional<PlacedProp> at(Cell cell) const;
    /// Every list of cells, which is all but the cameras.
    template <typename Visit>
    void forEachList(Visit visit)
    {
        visit(Prop::Crate, crates);
        visit(Prop::Locker, lockers);
        visit(Prop::Dog, dogs);
        for (Circuit& circuit : circuits) {
            visit(Prop::Plate, circuit.plates);
            visit(Prop::Gate, circuit.gates);
        }
        for (Duct& duct : ducts)
            visit(Prop::Duct, duct.ends);
    }

    bool operator==(const Props&) const = default;
};

/// Whether one prop may lie under another on one cell.
constexpr bool canLieUnder(Prop lower, Prop upper)
{
    return lower == Prop::Plate && (upper == Prop::Crate || upper == Prop::Dog);
}

} // namespace puertas::snake
