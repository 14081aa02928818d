#pragma once

#include "model/rules/core/cell.h"

#include <QString>

#include <optional>
#include <vector>

namespace puertas {

/// A picture or a sign that is only there to be looked at. In a tower, its cell's x counts from the middle,
/// and its y is the floor.
struct Ornament {
    Cell cell;
    QString picture = {}; ///< A built-in ornament, or one of its pack's own pictures. Empty for a sign.
    QString words = {};   ///< Of a sign.
    int size = 1;

    bool isSign() const { return picture.isEmpty(); }
    bool operator==(const Ornament&) const = default;
};

using Decoration = std::vector<Ornament>;

/// Takes each ornament to the cell that `where` gives. One for which it gives nothing is lost.
template <typename Where>
void carryOrnaments(Decoration& decoration, Where where)
{
    Decoration carried;
    for (const Ornament& ornament : decoration)
        if (const std::optional<Cell> cell = where(ornament.cell))
            carried.emplace_back(ornament).cell = *cell;
    decoration = std::move(carried);
}

} // namespace puertas
