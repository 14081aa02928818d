#pragma once

#include "model/snake/mission.h"
#include "model/snake/route.h"
#include "resources/language/wording.h"

/// A mission in words. Each text holds what it needs, so it stays true after the mission moves on.
namespace puertas::snake {

/// What Snake has to do next.
Text objectiveOf(const Mission& mission);
/// Where Snake is, and which of his moves would get him captured.
Text turnSummary(const Mission& mission);
Text whyRefused(Refusal refusal, const Situation& now);
Text whoSawSnake(const Mission& mission);
Text whenceSeen(const Mission& mission);
/// Where a route's last move would leave Snake, and what the dogs and Metal Gear would do about it.
Text answerTo(const Route& route);
Text hintText(Move move);

} // namespace puertas::snake
