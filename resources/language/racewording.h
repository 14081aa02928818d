#pragma once

#include <QString>

namespace puertas {

namespace tower {
struct RaceTally;
}

/// Minutes, seconds and tenths of a race.
QString clockText(int ticks);
QString describe(const tower::RaceTally& tally);

/// From how often the better bot wins a tower.
QString describeSkill(int percent);

} // namespace puertas
