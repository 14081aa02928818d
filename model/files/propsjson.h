#pragma once

#include "model/files/jsonnode.h"
#include "model/files/jsontext.h"
#include "model/snake/props.h"

namespace puertas::files {

/// The keys of a map, from version 2 on, that hold its props.
inline const QStringList propKeys{"crates", "lockers", "dogs", "circuits", "cameras", "ducts"};

snake::Props readProps(const JsonNode& map);
void addProps(ObjectText& map, const snake::Props& props);

/// A cell off the map is an error of the draft and not of the file, so it is read.
std::vector<Cell> readCells(const std::vector<JsonNode>& nodes);
QByteArray writeCells(const std::vector<Cell>& cells);

} // namespace puertas::files
