#pragma once

#include "model/snake/mission.h"
#include "resources/language/wording.h"

/// A mission in words. Each text holds what it needs, so it stays true after the mission moves on.
namespace puertas::snake {

/// What Snake has to do next.
Text objectiveOf(const Mission& mission);
/// Where Snake is, and which of his moves would get him captured.
Text turnSummary(const Mission& mission);
Text whyRefused(Refusal refusal, const Mission& mission);
Text whoSawSnake(const Mission& mission);
/// What the dogs and Metal Gear would do about a move, which would lead to that state.
Text answerTo(const Mission& mission, const State& next);
Text hintText(Move move);

} // namespace puertas::snake
