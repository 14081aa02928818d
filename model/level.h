#pragma once

#include "model/core/game.h"
#include "model/halloween/street.h"
#include "model/snake/map.h"
#include "model/tower/tower.h"

#include <variant>

namespace puertas {

using Level = std::variant<snake::Map, tower::Tower, halloween::Street>;

/// A recorded game. One that has not ended is a saved game. The alternatives follow the order of Game.
using Replay = std::variant<halloween::Recording, tower::Recording, snake::Recording>;

Game gameOf(const Level& level);
Game gameOf(const Replay& replay);
/// As dealt. Nothing for a game that is played without one.
std::optional<Level> levelOf(const Replay& replay);

const LevelInfo& infoOf(const Level& level);
LevelInfo& infoOf(Level& level);
/// The level less all that does not affect play, such as its name, so two that play alike are equal.
Level essenceOf(Level level);

/// Towers give none.
int mostStarsOf(const Level& level);

Problems problemsOf(const Level& level);

/// Why a level with errors cannot be played: its first few errors, one a line.
std::optional<Failure> whyUnplayable(const Level& level);

} // namespace puertas
