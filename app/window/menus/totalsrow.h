#pragma once

#include "app/storage/progress.h"

class QLayout;

namespace puertas {

/// Levels won and stars earned, each out of how many there are.
QLayout* totalsRow(const Totals& totals);

} // namespace puertas
