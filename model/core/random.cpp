#include "model/core/random.h"

#include <QRandomGenerator>

namespace puertas {

Seed freshSeed()
{
    return QRandomGenerator::global()->bounded(1'000'000);
}

} // namespace puertas
