#pragma once

#include "model/rules/core/names.h"
#include "model/rules/snake/mapplan.h"
#include <algorithm>
#include <string_view>

namespace puertas::snake {

/// The player's whole input for a turn.
struct Move {
    std::optional<Direction> direction = Direction::Up; ///< Nothing to wait.
    bool plants = false;                                ///< Leaves a charge on the cell that Snake leaves.
    /// The cell that it steps on.
    Cell targetFrom(Cell snake) const { return direction ? snake.toward(*direction) : snake; }
    bool operator==(const Move&) const = default;
};

inline constexpr Move waitMove{std::nullopt};

/// Every move there is, in the order of their letters.
inline constexpr std::array<Move, 9> allMoves{{{Direction::Up},
                                               {Direction::Right},
                                               {Direction::Down},
                                               {Direction::Left},
                                               {Direction::Up, true},
                                               {Direction::Right, true},
                                               {Direction::Down, true},
                                               {Direction::Left, true},
                                               waitMove}};

inline constexpr std::string_view moveLetters = "urdlURDLw";

inline char letterOf(Move move)
{
    return moveLetters[std::ranges::find(allMoves, move) - allMoves.begin()];
}

inline std::optional<Move> moveSpelt(char letter)
{
    const std::size_t index = moveLetters.find(letter);
    return index < allMoves.size() ? std::optional(allMoves[index]) : std::nullopt;
}

using Moves = std::vector<Move>;

enum class Refusal { Edge, Wall, Enemy, Locked, NoC4, Noise, CannotPlant, Gate, Crate, CannotWait };
inline constexpr auto refusalNames = namesOf<Refusal>("edge", "wall", "enemy", "locked", "no-c4", "noise",
                                                      "cannot-plant", "gate", "crate", "cannot-wait");

/// All it takes to play a mission again. The map is its plan alone, or a whole one that is made from that.
template <typename AnyMap>
struct BasicRecording {
    AnyMap map; ///< As dealt.
    Moves moves;
    bool operator==(const BasicRecording&) const = default;
};

} // namespace puertas::snake
