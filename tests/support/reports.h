#pragma once

#include "model/packs/outline.h"
#include "model/report.h"

namespace puertas::test {

/// With those efforts at those levels of a pack.
inline Report reportOn(const Pack& pack, const QString& name, const std::map<int, Effort>& efforts,
                       qint64 sent = 1000)
{
    const packs::DigestedOutline outline = packs::digested(packs::outlineOf(pack));
    Report report{
        packs::digestOf(name), name, QDateTime::fromSecsSinceEpoch(sent), outline.name, outline.author,
        outline.edition,       {}};
    for (const auto& [index, effort] : efforts)
        report.levels.push_back({index, outline.levels[index].name, outline.levels[index].recordKey, effort});
    return report;
}

inline Effort winBy(const std::string& letters, int tries = 1)
{
    return {.tries = tries, .seconds = 10 * tries, .best = Run{0, letters}};
}

} // namespace puertas::test
