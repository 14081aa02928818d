#pragma once

#include "app/session/challenge.h"

namespace puertas {
class Options;
}

/// The ways to play Halloween.
namespace puertas::halloween {

Challenge classicNight();
DailySeries dailyStreets();
std::vector<Source> generatedNights(QDate day);
void offerNightModes(Options& options);

} // namespace puertas::halloween
