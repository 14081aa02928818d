#pragma once

#include "editor/canvas/marks.h"
#include "model/rules/tower/racesetup.h"
#include "model/rules/tower/route.h"
#include "model/tower/tower.h"

/// The ways that the players go. Each has its own colour, line and height, so both can be followed.
namespace puertas::editor {

marks::Trail trailOf(const tower::Tower& tower, tower::Player player, const tower::Route& route);
std::vector<marks::Trail> trailsOfRace(const tower::Recording& recording);

} // namespace puertas::editor
