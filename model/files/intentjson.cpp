#include "model/files/intentjson.h"

#include "model/core/limits.h"
#include "model/files/jsontext.h"
#include "model/files/propsjson.h"

namespace puertas::files {

snake::Intent readIntent(const JsonNode& node)
{
    const Result<snake::Intent> read = catching([&] {
        snake::Intent intent;
        if (!node || !node.keysOtherThan({"mustUse", "decoys", "locked"}).isEmpty())
            return intent;
        intent.mustUse = readCells(node["mustUse"].optionalList(limits::marks));
        intent.decoys = readCells(node["decoys"].optionalList(limits::marks));
        for (const JsonNode& area : node["locked"].optionalList(limits::marks)) {
            const std::vector<Cell> corners = readCells(area.tuple(2));
            intent.locked.push_back(Area::between(corners[0], corners[1]));
        }
        return intent;
    });
    return read ? *read : snake::Intent();
}

QByteArray writeIntent(const snake::Intent& intent)
{
    ObjectText text;
    if (!intent.mustUse.empty())
        text.addText("mustUse", writeCells(intent.mustUse));
    if (!intent.decoys.empty())
        text.addText("decoys", writeCells(intent.decoys));
    QByteArrayList areas;
    for (const Area& area : intent.locked)
        areas << writeCells({area.origin, area.topRight()});
    if (!areas.isEmpty())
        text.addText("locked", '[' + areas.join(',') + ']');
    return text.inOneLine();
}

} // namespace puertas::files
