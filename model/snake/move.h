#pragma once

#include "model/core/names.h"
#include "model/snake/map.h"

namespace puertas::snake {

/// The player's whole input for a turn.
struct Move {
    Direction direction = Direction::Up;
    bool plants = false; ///< Leaves a charge on the cell that Snake leaves.
    bool operator==(const Move&) const = default;
};

using Moves = std::vector<Move>;

/// Moves as replays spell them: `u r d l`, with a capital to plant.
QString toText(const Moves& moves);
Result<Moves> movesFromText(const QString& text);

enum class Refusal { Edge, Wall, Enemy, Locked, NoC4, Noise, CannotPlant };
inline constexpr auto refusalNames =
    namesOf<Refusal>("edge", "wall", "enemy", "locked", "no-c4", "noise", "cannot-plant");

/// All it takes to play a mission again.
struct Recording {
    Map map; ///< As dealt.
    Moves moves;
    bool operator==(const Recording&) const = default;
};

} // namespace puertas::snake
