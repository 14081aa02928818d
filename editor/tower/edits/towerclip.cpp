#include "editor/tower/edits/towerclip.h"

#include "editor/tower/edits/flooredits.h"
#include "model/files/content.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace puertas::editor {
namespace {

const QString towerClipFormat = "application/x-puertas-tower-clip";

/// Whether the doors of one are still in the same places in the other, so that its links mean the same.
bool keepsPlacesOf(const Tower& source, const Tower& tower)
{
    return std::ranges::all_of(source.allDoors(), [&](DoorRef ref) {
        return tower.has(ref) && tower.door(ref) == source.door(ref);
    });
}

} // namespace

void removePart(Tower& tower, const Selection& part)
{
    if (const auto* floor = std::get_if<FloorRef>(&part))
        removeFloor(tower, floor->floor);
    else
        removeDoors(tower, std::get<Doors>(part));
}

std::optional<TowerClip> TowerClip::from(const QMimeData& data)
{
    const QJsonObject root = QJsonDocument::fromJson(data.data(towerClipFormat)).object();
    const Result<Level> level = files::parseLevel(root["tower"].toString());
    const Tower* source = level ? std::get_if<Tower>(&*level) : nullptr;
    if (!source)
        return std::nullopt;
    if (const int floor = root["floor"].toInt(-1); floor >= 0 && floor <= source->lastFloor())
        return TowerClip{*source, FloorRef{floor}};
    Doors doors;
    for (const QJsonValue door : root["doors"].toArray())
        if (const DoorRef ref{door[0].toInt(-1), door[1].toInt(-1)}; source->has(ref))
            doors.insert(ref);
    return doors.empty() ? std::nullopt : std::optional(TowerClip{*source, doors});
}

std::unique_ptr<QMimeData> TowerClip::toMimeData() const
{
    QJsonObject root{{"tower", QString::fromUtf8(files::serialize(Level(source)))}};
    if (const auto* floor = std::get_if<FloorRef>(&part)) {
        root["floor"] = floor->floor;
    } else {
        QJsonArray doors;
        for (const DoorRef ref : std::get<Doors>(part))
            doors.append(QJsonArray{ref.floor, ref.door});
        root["doors"] = doors;
    }
    auto data = std::make_unique<QMimeData>();
    data->setData(towerClipFormat, QJsonDocument(root).toJson(QJsonDocument::Compact));
    return data;
}

Result<Selection> TowerClip::pasteInto(Tower& tower, int floor, int cell) const
{
    Tower afterCut = source;
    removePart(afterCut, part);
    const bool isMove = tower == afterCut;
    const bool keepsLinks = keepsPlacesOf(source, tower);
    if (isMove)
        tower = source;

    if (const auto* copied = std::get_if<FloorRef>(&part)) {
        if (isMove) {
            moveFloor(tower, copied->floor, floor + 1);
        } else {
            insertFloor(tower, floor + 1, source.floors[copied->floor].width,
                        copiesOf(source, doorsOf(source, copied->floor), tower, keepsLinks));
            tower.floors[floor + 1].lever = source.floors[copied->floor].lever;
        }
        return Selection(FloorRef{floor + 1});
    }

    const Doors& doors = std::get<Doors>(part);
    const Shift shift{floor - doors.begin()->floor, cell - source.door(*doors.begin()).middle()};
    if (isMove)
        return moveDoors(tower, doors, shift);
    LooseDoors loose = copiesOf(source, doors, tower, keepsLinks);
    std::ranges::copy(takeDoors(tower), std::back_inserter(loose));
    return hangShifted(tower, std::move(loose), shift);
}

} // namespace puertas::editor
