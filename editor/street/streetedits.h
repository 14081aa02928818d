#pragma once

#include "model/halloween/street.h"
#include "model/rules/core/grid.h"

namespace puertas::editor {

using halloween::Street;

/// A place in a house's rota.
struct FaceRef {
    int house = 0;
    int place = 0;
};

Street blankStreet();
/// At its right end and along its bottom, so the houses keep their row. What no longer fits is dropped.
void resize(Street& street, int width, int height);

/// A house goes with its doorstep.
void clear(Street& street, const Area& area);
/// Lays what an area of one street holds onto another, as far as that has room, and returns where. Houses
/// stay on the top row, and a kid who is laid leaves his earlier place.
Area stamp(Street& street, const Street& source, const Area& area, Cell origin);
Area move(Street& street, const Area& area, Cell offset);

/// In place of whatever was on the cell, though a kid may stand in a changing room.
void put(Street& street, Cell cell, halloween::Ground ground);
void put(Street& street, const halloween::ChangingRoom& room);
void put(Street& street, const halloween::HouseSpec& house);

/// A place past the end of the rota is its end.
void insertFace(Street& street, FaceRef at, halloween::ResidentId resident);
/// Refuses to leave a house empty.
std::optional<Failure> removeFace(Street& street, FaceRef face);
std::optional<Failure> moveFace(Street& street, FaceRef from, FaceRef to);

} // namespace puertas::editor
