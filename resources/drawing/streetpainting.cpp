#include "resources/drawing/streetpainting.h"

#include "model/halloween/displaynames.h"
#include "resources/drawing/sprites.h"
#include <QtMath>

namespace puertas::halloween {

namespace {

constexpr QColor nightSky(0x1b, 0x11, 0x40);

void paintPaving(QPainter& painter, const Street& street, const QRectF& exposed)
{
    const int top = street.cells.height() - 1;
    for (int y = top; y >= 0; --y) {
        const QRectF first = rectOf(street, {0, y});
        const char* kind = y == top ? "lawn" : y == top - 1 || y == top - 5 ? "slabs" : "cobbles";
        sprites::tile(painter, QString("paving-%1.png").arg(kind),
                      exposed & QRectF(exposed.left(), first.top(), exposed.width(), first.height()),
                      first.topLeft() + QPointF((top - y) % 2 * paving.width(), 0));
    }
}

void paintRoom(QPainter& painter, const ChangingRoom& room, const QRectF& cell)
{
    sprites::draw(painter, "changing-room.png", cell.adjusted(0, -16, 0, 0));
    const bool isForBoth = room.costumes.tito && room.costumes.juanita;
    for (const KidId who : {KidId::Juanita, KidId::Tito}) {
        const qreal aside = !isForBoth ? 0 : who == KidId::Tito ? 21 : -21;
        if (const std::optional<CostumeId> costume = room.costumes[who])
            sprites::drawFitted(painter, imageOf(Dress{who, *costume}),
                                cell.adjusted(22, 10, -22, -4).translated(aside, 0));
    }
}

void paintFurnitureAt(QPainter& painter, const Street& street, Cell shown)
{
    const Cell cell = street.wrapped(shown);
    const QRectF rect = rectOf(street, shown);
    painter.setOpacity(cell == shown ? 1 : fadedOpacity);
    if (street.houseAt(cell))
        sprites::draw(painter, "doormat.png", rect);
    if (const std::optional<int> room = street.roomAt(cell))
        paintRoom(painter, street.rooms[*room], rect);
    if (street.cells[cell] == Ground::Obstacle)
        sprites::draw(painter, QString("obstacle-%1.png").arg(1 + (cell.x + 2 * cell.y) % 3),
                      rect.adjusted(0, -18, 0, -2));
    else if (cell != shown && !street.houseAt(cell) && !street.roomAt(cell))
        sprites::draw(painter, "round-the-block.png", rect.adjusted(28, 18, -28, -18));
    painter.setOpacity(1);
}

} // namespace

Lattice latticeOf(const Street& street)
{
    return {rectOf(street, {0, 0}).center(), {paving.width(), -paving.height()}};
}

void paintBackdrop(QPainter& painter, const Street& street, const QRectF& exposed)
{
    QLinearGradient sky(0, 0, 0, streetHorizon);
    sky.setColorAt(0, nightSky);
    sky.setColorAt(1, QColor(0x5a, 0x35, 0x85));
    painter.fillRect(exposed, sky);
    const qreal skylineHeight = sprites::sizeOf("street-skyline.png").height();
    const QRectF skyline(exposed.left(), streetHorizon - skylineHeight, exposed.width(), skylineHeight);
    sprites::tile(painter, "street-skyline.png", skyline & exposed, {0, skyline.top()});
    paintPaving(painter, street, exposed);

    const QRectF own =
        rectOf(street, {0, 0}) | rectOf(street, {street.cells.width() - 1, street.cells.height() - 1});
    const qreal far = std::abs(exposed.left()) + std::abs(exposed.right());
    for (const QRectF& beyond :
         {QRectF(-far, own.top(), far, own.height()), QRectF(own.right(), own.top(), far, own.height())})
        painter.fillRect(beyond & exposed, QColor(20, 12, 44, 170));
    if (exposed.bottom() > own.bottom())
        painter.fillRect(QRectF(QPointF(exposed.left(), own.bottom()), exposed.bottomRight()), nightSky);
    paintDecoration(painter, street.info.decoration, latticeOf(street), exposed,
                    [](const QRectF& rect) { return rect.bottom() > streetHorizon; });
}

void paintMoon(QPainter& painter, const QRectF& sky, qreal lateness)
{
    constexpr int marks = 24;
    const auto pointAt = [&](qreal t) {
        const qreal rise = std::max(0.0, -sky.top() - 60) * std::sin(t * M_PI / 2) / 2;
        return QPointF(sky.left() + 70 + t * (sky.width() - 140), 4 - rise);
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xff, 0xf6, 0xe6, 110));
    for (int mark = marks - 1; mark > lateness * marks; --mark)
        painter.drawEllipse(pointAt(qreal(mark) / marks), 3, 3);
    sprites::draw(painter, "midnight.png", QRectF(pointAt(1) - QPointF(28, 28), QSizeF(56, 56)));
    sprites::draw(painter, "moon.png", QRectF(pointAt(lateness) - QPointF(66, 66), QSizeF(132, 132)));
}

void paintFurniture(QPainter& painter, const Street& street)
{
    for (int y = street.cells.height() - 1; y >= 0; --y)
        for (int x = -1; x <= street.cells.width(); ++x)
            paintFurnitureAt(painter, street, {x, y});
}

void paintHouse(QPainter& painter, const Street& street, int index, const HouseState& state)
{
    constexpr int designs = 4;
    const QRectF front = frontOf(street.houses[index]);
    const QString stem = QString("home-%1").arg(1 + (index + street.cells.width()) % designs);
    sprites::draw(painter, stem + ".png", front);
    if (!state.isAsleep())
        sprites::draw(painter, stem + "-lights.png", front);
    if (!state.household.isTidy())
        sprites::draw(painter, "home-mess.png", front);
}

void paintKid(QPainter& painter, Dress dress, QPointF feet)
{
    const QSizeF size = sprites::sizeOf(imageOf(dress)) * kidScale;
    sprites::draw(painter, imageOf(dress), QRectF(feet - QPointF(size.width() / 2, size.height() - 3), size));
}

void paintStart(QPainter& painter, const Street& street)
{
    for (int index = 0; const HouseSpec& house : street.houses) {
        paintHouse(painter, street, index++, {house.start});
        sprites::draw(painter, "house-door.png", doorwayOf(house));
        paintSign(painter, house, {house.start}, costumesFromHome);
    }
    paintFurniture(painter, street);
    const auto paintAt = [&](KidId kid, Cell cell) {
        paintKid(painter, Dress::of(kid, costumesFromHome), feetOf(street, kid, cell));
    };
    for (const Cell tito : street.cells.find(Ground::Tito)) {
        paintAt(KidId::Juanita, street.leftOf(tito));
        paintAt(KidId::Tito, tito);
    }
    for (const Cell rolo : street.cells.find(Ground::Rolo))
        paintAt(KidId::Rolo, rolo);
}

} // namespace puertas::halloween
