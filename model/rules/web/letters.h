#pragma once

#include "model/rules/halloween/step.h"
#include "model/rules/snake/move.h"
#include "model/rules/tower/racesetup.h"

#include <optional>
#include <string>
#include <string_view>

/// A run in letters, one an input, which is how pages take and keep them and reports carry them. Each reader
/// passes over any other character.
namespace puertas::web {

std::string lettersOf(const snake::Moves& moves);
snake::Moves movesIn(std::string_view letters);

/// `u r d l` for Tito, and their capitals for Rolo.
std::string lettersOf(const halloween::Steps& steps);
halloween::Steps stepsIn(std::string_view letters);

/// A race's inputs, and how long it has run.
struct RaceRun {
    std::vector<tower::Input> inputs;
    int ticks = 0;
};

/// `l r s e i` for Mario and their capitals for Luigi, as left, right, stop, enter and item. A number is so
/// many ticks.
std::string lettersOf(const RaceRun& run);
/// It stops at the limit on a replay's ticks.
RaceRun raceIn(std::string_view letters);

} // namespace puertas::web
