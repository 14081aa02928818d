#pragma once

#include "app/games/tower/match.h"

namespace puertas {
class Options;
class Settings;
} // namespace puertas

/// The ways to play the tower.
namespace puertas::tower {

/// A new tower for each race.
Generator generatedTowers(int difficulty);
/// It is a time trial.
DailySeries dailyTowers();
std::vector<Source> generatedRaces(int difficulty, QDate day);
/// What the menu's race starts out as, which is also how a campaign is raced.
Match usualMatch();
/// The players and rules that were last chosen for a race.
Match matchChosenIn(const Settings& settings);
void offerRaceModes(Options& options);

} // namespace puertas::tower
