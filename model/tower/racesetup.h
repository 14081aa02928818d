#pragma once

#include "model/tower/tower.h"
#include <span>

namespace puertas::tower {

/// How a race begins.
struct Setup {
    Tower tower; ///< Dealt, and free of errors.
    PerPlayer<std::vector<Item>> items;
    bool hasClues =
        false; ///< The draught, chalk marks and doors that differ. Without them it is the classic race.
    bool isSolo = false; ///< Mario is alone, against the clock.

    std::span<const Player> players() const { return std::span(bothPlayers).first(isSolo ? 1 : 2); }
    bool operator==(const Setup&) const = default;
};

/// Left and Right are held until the next of them or Stop.
enum class Action { Left, Right, Stop, Enter, UseItem };
inline constexpr auto actionNames = namesOf<Action>("left", "right", "stop", "enter", "item");

struct Input {
    int tick = 1; ///< The one that it acts in, counting from 1.
    Player player = Mario;
    Action action = Action::Stop;
    bool operator==(const Input&) const = default;
};

/// All it takes to run a race again.
struct Recording {
    Setup setup;
    int ticks = 0;
    std::vector<Input> inputs; ///< In order of tick.
    bool operator==(const Recording&) const = default;
};

} // namespace puertas::tower
