#include "resources/drawing/streetgeometry.h"

#include <QtMath>

namespace puertas::halloween {

QRectF boundsOf(const Street& street)
{
    constexpr qreal moonsRoom = 44;
    return {QPointF(-paving.width(), -moonsRoom), rectOf(street, {street.cells.width(), 0}).bottomRight()};
}

QRectF rectOf(const Street& street, Cell cell)
{
    return {QPointF(cell.x * paving.width(),
                    streetHorizon + (street.cells.height() - 1 - cell.y) * paving.height()),
            paving};
}

Cell cellAt(const Street& street, QPointF point)
{
    return {qFloor(point.x() / paving.width()),
            street.cells.height() - 1 - qFloor((point.y() - streetHorizon) / paving.height())};
}

QPointF feetOf(const Street& street, KidId kid, Cell cell)
{
    return rectOf(street, cell).center() + (kid == KidId::Rolo ? QPointF(-22, 34) : QPointF(14, 26));
}

QRectF frontOf(const HouseSpec& house)
{
    constexpr qreal side = HouseSpec::frontage * paving.width();
    return {(house.x - 1) * paving.width(), streetHorizon + 2 - side, side, side};
}

QRectF doorwayOf(const HouseSpec& house)
{
    return {frontOf(house).topLeft() + QPointF(114, 176), QSizeF(72, 104)};
}

QRectF signOf(const HouseSpec& house)
{
    return {frontOf(house).left() + 4, faceSize.height(), frontOf(house).width() - 8, 3 * faceSize.height()};
}

QRectF faceRect(const HouseSpec& house, int place)
{
    return {QPointF(frontOf(house).left() + place * faceSize.width(), 2 * faceSize.height()), faceSize};
}

std::optional<int> houseUnder(const Street& street, QPointF point)
{
    for (int index = 0; index < std::ssize(street.houses); ++index)
        if ((frontOf(street.houses[index]) | signOf(street.houses[index]))
                .adjusted(0, 0, 0, -2)
                .contains(point))
            return index;
    return std::nullopt;
}

std::vector<QPolygonF> linesOf(const Street& street, KidId walker, Cell from, const Steps& steps)
{
    const auto pointOf = [&](Cell cell) {
        return rectOf(street, cell).center() + (walker == KidId::Rolo ? QPointF(-12, 16) : QPointF());
    };
    std::vector<QPolygonF> lines{QPolygonF({pointOf(from)})};
    for (const Step step : steps) {
        if (step.walker != walker)
            continue;
        const Cell beyond = from.toward(step.direction);
        lines.back() << pointOf(beyond);
        from = street.wrapped(beyond);
        if (from != beyond)
            lines.emplace_back() << pointOf(from.toward(opposite(step.direction))) << pointOf(from);
    }
    std::erase_if(lines, [](const QPolygonF& line) { return line.size() < 2; });
    return lines;
}

} // namespace puertas::halloween
