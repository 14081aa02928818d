#pragma once

#include "model/core/problem.h"
#include "model/core/result.h"
#include "model/rules/tower/draught.h"
#include "model/rules/tower/racesetup.h"
#include "model/rules/tower/tricks.h"

namespace puertas::tower {

inline constexpr int hardestDifficulty = 3;

struct Tower : TowerPlan {
    LevelInfo info = {};
    int difficulty = 1; ///< Sets the music's tempo.

    bool operator==(const Tower&) const = default;
};

using Setup = BasicSetup<Tower>;
using Recording = BasicRecording<Tower>;

Problems check(const Tower& tower);
/// Names the first limit that the tower is past.
std::optional<Failure> exceededLimit(const Tower& tower);

QString displayName(Player player);
/// Luigi's side goes by the name of the tower's character, if it has one.
QString displayName(std::optional<Character> character, Player player);
QString displayName(Fitting fitting);
QString explanation(Fitting fitting);
QString displayName(Trick trick);
QString explanation(Trick trick);
QString displayName(BotLevel level);
QString displayName(Item item);
QString explanation(Item item);
QString describe(Draught draught);

} // namespace puertas::tower
