#pragma once

#include "model/packs/outline.h"
#include "model/report.h"

namespace puertas::test {

/// With those efforts at those levels of a pack.
inline Report reportOn(const Pack& pack, const QString& name, const std::map<int, Effort>& efforts,
                       qint64 sent = 1000)
{
    Report report{packs::digestOf(name), name, QDateTime::fromSecsSinceEpoch(sent),
                  packs::digested(packs::outlineOf(pack)), efforts};
    for (int index = 0; index < pack.size(); ++index)
        if (!efforts.contains(index))
            report.pack.levels[index].name = 0;
    return report;
}

inline Effort winBy(const std::string& letters, int tries = 1)
{
    return {.tries = tries, .seconds = 10 * tries, .best = Run{0, letters}};
}

} // namespace puertas::test
