#pragma once

#include "app/session/challenge.h"
#include "model/snake/classics.h"

namespace puertas {
class Options;
}

/// The ways to play Snake.
namespace puertas::snake {

DailySeries dailyMissions();
DailySeries dailyPuzzles();
Generator classicMission(Classic classic);
std::vector<Source> generatedMissions(QSize field, QDate day);
void offerMissionModes(Options& options);

} // namespace puertas::snake
