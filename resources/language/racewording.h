#pragma once

#include <QString>

namespace puertas {

namespace tower {
struct RaceSurvey;
}

/// Minutes, seconds and tenths of a race.
QString clockText(int ticks);
QString describe(const tower::RaceSurvey& survey);

/// From how often the better bot wins a tower.
QString describeSkill(int percent);

} // namespace puertas
