#include "editor/street/streethits.h"

#include "resources/drawing/streetgeometry.h"

namespace puertas::editor {

Cell cellFor(const Street& street, QPointF point)
{
    const std::optional<int> house = houseUnder(street, point);
    return street.cells.area().nearestTo(house ? street.doorstepOf(street.houses[*house])
                                               : cellAt(street, point));
}

std::optional<FaceRef> placeUnder(const Street& street, QPointF point)
{
    const std::optional<int> house = houseUnder(street, point);
    if (!house)
        return std::nullopt;
    int place = 0;
    while (place < std::ssize(street.houses[*house].rota) &&
           !faceRect(street.houses[*house], place).contains(point))
        ++place;
    return FaceRef{*house, place};
}

std::optional<FaceRef> faceUnder(const Street& street, QPointF point)
{
    const std::optional<FaceRef> place = placeUnder(street, point);
    return place && place->place < std::ssize(street.houses[place->house].rota) ? place : std::nullopt;
}

std::optional<Cell> thingUnder(const Street& street, QPointF point)
{
    const Cell cell = cellFor(street, point);
    if (!houseUnder(street, point) && cell != cellAt(street, point))
        return std::nullopt;
    if (street.cells[cell] != halloween::Ground::Open || street.houseAt(cell) || street.roomAt(cell))
        return cell;
    const Cell toTheRight = street.wrapped(cell.toward(Direction::Right));
    return street.cells[toTheRight] == halloween::Ground::Tito ? std::optional(toTheRight) : std::nullopt;
}

} // namespace puertas::editor
