#pragma once

#include "model/files/jsonnode.h"
#include "model/tower/tower.h"

#include <QJsonArray>

namespace puertas::files {

inline const QString towerFormat = "puertas-tower";

tower::Tower readTower(const JsonNode& node);
QByteArray writeTower(const tower::Tower& tower);

/// [floor, door], counted from 1.
QJsonArray toJson(DoorRef ref);
QJsonArray toJson(const std::vector<tower::Item>& items);

} // namespace puertas::files
