#pragma once

#include "model/pack.h"

namespace puertas::advice {

/// The indices of a pack's levels, in the order in which they had better be played.
using Order = std::vector<int>;

/// Within each chapter, difficulty rises, and a kind of piece is first met where there is little else to
/// mind. Levels that are about as fit for a place keep their order, and those with no difficulty go last.
/// Nothing if that is the order that the pack has.
std::optional<Order> betterOrderOf(const Pack& pack, const std::vector<std::optional<int>>& difficulties);

/// One sentence.
QString describe(const Order& order);

/// The chapters stay where they are.
void reorder(Pack& pack, const Order& order);

} // namespace puertas::advice
