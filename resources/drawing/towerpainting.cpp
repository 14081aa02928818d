#include "resources/drawing/towerpainting.h"

#include "resources/drawing/ink.h"
#include "resources/drawing/sprites.h"

namespace puertas::tower {
namespace {

constexpr int wallMargin = 32;
constexpr int battlementHeight = 48;
constexpr int cellsBetweenTorches = 8;

void paintSky(QPainter& painter, const QRectF& bounds, const QRectF& exposed)
{
    painter.fillRect(exposed, QColor(0x1f, 0x22, 0x48));
    const qreal height = sprites::sizeOf("tower-sky.png").height();
    const QRectF horizon(exposed.left(), bounds.bottom() - height, exposed.width(), height);
    sprites::tile(painter, "tower-sky.png", horizon & exposed, {0, horizon.top()});
    painter.fillRect(
        exposed & QRectF(horizon.bottomLeft(), QSizeF(exposed.width(), exposed.height() + exposed.bottom())),
        QColor(0x14, 0x15, 0x2e));
}

/// Torches hang wherever a free cell lies far enough from the last one.
void paintTorches(QPainter& painter, const Tower& tower, int floor)
{
    for (int cell = 0, next = 0; cell < tower.floors[floor].width; ++cell) {
        if (cell < next || tower.floors[floor].doorAt(cell))
            continue;
        const QPointF flame = standingPoint(tower, floor, cell) - QPointF(0, 100);
        sprites::draw(painter, "torch-glow.png", flame - QPointF(80, 80));
        sprites::draw(painter, (cell + floor) % 2 ? "torch-1.png" : "torch-2.png", flame - QPointF(16, 20));
        next = cell + cellsBetweenTorches;
    }
}

template <typename Visit>
void forEachExposedDoor(const Tower& tower, const QRectF& exposed, Visit visit)
{
    for (const DoorRef ref : tower.allDoors())
        if (const QRectF rect = doorRect(tower, ref); rect.adjusted(-80, -80, 80, 80).intersects(exposed))
            visit(tower.door(ref), rect);
}

} // namespace

QRectF boundsOf(const Tower& tower)
{
    int widest = doorWidth;
    for (const Floor& floor : tower.floors)
        widest = std::max(widest, floor.width);
    const qreal half = widest * cellWidth / 2.0 + wallMargin;
    return {QPointF(-half, -battlementHeight), QPointF(half, qreal(tower.floors.size()) * storeyHeight)};
}

QRectF platformRect(const Tower& tower, int floor)
{
    const qreal width = tower.floors[floor].width * cellWidth;
    return {-width / 2, qreal(floor + 1) * storeyHeight - platformHeight, width, platformHeight};
}

QPointF standingPoint(const Tower& tower, int floor, int cell)
{
    return platformRect(tower, floor).topLeft() + QPointF((cell + 0.5) * cellWidth, 0);
}

QRectF doorRect(const Tower& tower, DoorRef ref)
{
    const QPointF foot = standingPoint(tower, ref.floor, tower.door(ref).x);
    return {foot - QPointF(cellWidth / 2.0, doorHeight), QSizeF(doorWidth * cellWidth, doorHeight)};
}

int floorAt(QPointF point)
{
    return qFloor(point.y() / storeyHeight);
}

int cellAt(const Tower& tower, int floor, QPointF point)
{
    return qFloor((point.x() - platformRect(tower, floor).left()) / cellWidth);
}

QString idOf(Player player)
{
    return player == Mario ? "mario" : "luigi";
}

QString portraitOf(Player player)
{
    return idOf(player) + "-front.png";
}

QString spriteOf(Item item)
{
    return "item-" + itemNames[item] + ".png";
}

QString spriteOf(const Loot& loot)
{
    if (const Item* item = std::get_if<Item>(&loot))
        return spriteOf(*item);
    return std::holds_alternative<RandomItem>(loot) ? "item-random.png" : QString();
}

QString leafSpriteOf(const DoorSpec& door)
{
    return door.gold ? "door-leaf-gold.png" : "door-leaf.png";
}

void paintMasonry(QPainter& painter, const Tower& tower, const QRectF& exposed)
{
    const QRectF bounds = boundsOf(tower);
    const QRectF wall = bounds.adjusted(0, battlementHeight, 0, 0);
    paintSky(painter, bounds, exposed);
    sprites::tile(painter, "battlement.png", QRectF(bounds.topLeft(), wall.topRight()) & exposed,
                  bounds.topLeft());
    sprites::tile(painter, "tower-wall.png", wall & exposed, {});
    for (const qreal edge : {wall.left(), wall.right()})
        painter.fillRect(QRectF(edge - 2, wall.top(), 4, wall.height()) & exposed, inkColor);

    const int lowest = std::min(tower.lastFloor(), floorAt(exposed.bottomLeft()) + 1);
    for (int floor = std::max(0, floorAt(exposed.topLeft())); floor <= lowest; ++floor) {
        paintTorches(painter, tower, floor);
        const QRectF platform = platformRect(tower, floor);
        sprites::tile(painter, "brick.png", platform & exposed, platform.topLeft());
    }
    forEachExposedDoor(tower, exposed, [&](const DoorSpec& door, const QRectF& rect) {
        if (door.gold)
            sprites::draw(painter, "gold-glow.png", rect.center() - QPointF(120, 120));
        sprites::draw(painter, door.gold ? "door-frame-gold.png" : "door-frame.png", rect);
    });
}

void paintDoorsAndPlayers(QPainter& painter, const Tower& tower, const QRectF& exposed)
{
    forEachExposedDoor(tower, exposed, [&](const DoorSpec& door, const QRectF& rect) {
        sprites::draw(painter, leafSpriteOf(door), rect);
    });
    if (tower.floors.empty())
        return;
    for (const Player player : bothPlayers) {
        const QString sprite = portraitOf(player);
        const QSizeF size = sprites::sizeOf(sprite);
        sprites::draw(painter, sprite,
                      standingPoint(tower, 0, tower.startCells()[player]) -
                          QPointF(size.width() / 2, size.height() - 2));
    }
}

} // namespace puertas::tower
