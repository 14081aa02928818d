#include "model/files/leveljson.h"

#include "model/files/mapjson.h"
#include "model/files/streetjson.h"
#include "model/files/towerjson.h"
#include "model/rules/core/overloaded.h"

namespace puertas::files {

QStringList levelFormats()
{
    return {mapFormat, towerFormat, streetFormat};
}

Level readLevel(const JsonNode& node)
{
    const JsonNode format = node["format"];
    if (format.value() == mapFormat)
        return readMap(node);
    if (format.value() == towerFormat)
        return readTower(node);
    if (format.value() == streetFormat)
        return readStreet(node);
    format.failAsNoneOf(levelFormats().join(", "));
}

QByteArray writeLevel(const Level& level)
{
    return std::visit(Overloaded{[](const snake::Map& map) { return writeMap(map); },
                                 [](const tower::Tower& tower) { return writeTower(tower); },
                                 [](const halloween::Street& street) { return writeStreet(street); }},
                      level);
}

} // namespace puertas::files
