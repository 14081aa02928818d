#include "editor/document/levelchange.h"

#include "model/rules/core/limits.h"
#include "model/rules/core/overloaded.h"

namespace puertas::editor {

static_assert(limits::mapSide - 1 <= std::numeric_limits<quint8>::max());

MapChange::MapChange(const snake::Map& before, const snake::Map& after)
    : isResized(before.pieces.width() != after.pieces.width() ||
                before.pieces.height() != after.pieces.height()),
      patrols(before.patrols, after.patrols), rest{before, after}
{
    for (snake::Map& side : rest) {
        side.patrols = std::vector<snake::Patrol>();
        if (!isResized)
            side.pieces = {};
    }
    if (isResized)
        return;
    for (int y = 0; y < after.pieces.height(); ++y)
        for (int x = 0; x < after.pieces.width(); ++x)
            if (before.pieces[{x, y}] != after.pieces[{x, y}])
                cells.push_back({quint8(x), quint8(y), {before.pieces[{x, y}], after.pieces[{x, y}]}});
}

void MapChange::bringTo(Side side, snake::Map& map) const
{
    snake::Map result = rest[side];
    result.patrols = std::move(map.patrols);
    patrols.bringTo(side, result.patrols);
    if (!isResized)
        result.pieces = std::move(map.pieces);
    for (const ChangedCell& changed : cells)
        result.pieces.set(changed.cell(), changed.piece[side]);
    map = std::move(result);
}

TowerChange::TowerChange(const tower::Tower& before, const tower::Tower& after)
    : floors(before.floors, after.floors), rest{before, after}
{
    for (tower::Tower& side : rest)
        side.floors = std::vector<tower::Floor>();
}

void TowerChange::bringTo(Side side, tower::Tower& tower) const
{
    tower::Tower result = rest[side];
    result.floors = std::move(tower.floors);
    floors.bringTo(side, result.floors);
    tower = std::move(result);
}

PackChange::PackChange(const Pack& before, const Pack& after)
    : entries(before.entries, after.entries,
              [](const PackEntry& a, const PackEntry& b) { return a.handle == b.handle && a == b; }),
      rest{before, after}
{
    for (Pack& side : rest)
        side.entries = std::vector<PackEntry>();
}

void PackChange::bringTo(Side side, Pack& pack) const
{
    Pack result = rest[side];
    result.entries = std::move(pack.entries);
    entries.bringTo(side, result.entries);
    pack = std::move(result);
}

LevelChange::LevelChange(const Work& before, const Work& after) : m_change(between(before, after)) {}

LevelChange::Change LevelChange::between(const Work& before, const Work& after)
{
    return visitWork(
        Overloaded{
            [&](const snake::Map& map) -> Change { return MapChange(map, workAs<snake::Map>(after)); },
            [&](const tower::Tower& tower) -> Change {
                return TowerChange(tower, workAs<tower::Tower>(after));
            },
            [&](const halloween::Street& street) -> Change {
                return StreetChange{{street, workAs<halloween::Street>(after)}};
            },
            [&](const Pack& pack) -> Change { return PackChange(pack, workAs<Pack>(after)); },
        },
        before);
}

void LevelChange::bringTo(Side side, Work& work) const
{
    visitWork(Overloaded{
                  [&](snake::Map& map) { as<MapChange>().bringTo(side, map); },
                  [&](tower::Tower& tower) { as<TowerChange>().bringTo(side, tower); },
                  [&](halloween::Street& street) { as<StreetChange>().bringTo(side, street); },
                  [&](Pack& pack) { as<PackChange>().bringTo(side, pack); },
              },
              work);
}

} // namespace puertas::editor
