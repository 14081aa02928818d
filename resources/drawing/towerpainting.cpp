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

/// From a lever up to the floor that it changes.
void paintRod(QPainter& painter, const Tower& tower, int floor)
{
    const QPointF cog(leverRect(tower, floor).center().x(), floor * storeyHeight - platformHeight / 2.0);
    painter.fillRect(QRectF(cog - QPointF(3, 0), leverRect(tower, floor).center() + QPointF(3, 0)),
                     QColor(0x4f, 0xd8, 0xe8));
    sprites::draw(painter, "cog.png", cog - QPointF(24, 24));
}

/// Shapes, colours and emblems come round every 3, 4 and 5 doors, and so all together only after 60.
QString shapeOf(DoorRef ref)
{
    constexpr std::array shapes{"round", "square", "pointed"};
    return shapes[(ref.door + ref.floor) % shapes.size()];
}

bool hasClues(const Tower& tower, DoorRef ref, Look look)
{
    return look == Look::WithClues && !tower.door(ref).gold;
}

QString frameSpriteOf(const Tower& tower, DoorRef ref, Look look)
{
    if (tower.door(ref).gold)
        return "door-frame-gold.png";
    return look == Look::Classic || shapeOf(ref) == "round" ? "door-frame.png"
                                                            : "door-frame-" + shapeOf(ref) + ".png";
}

template <typename Visit>
void forEachExposedDoor(const Tower& tower, const QRectF& exposed, Visit visit)
{
    for (const DoorRef ref : tower.allDoors())
        if (const QRectF rect = doorRect(tower, ref); rect.adjusted(-80, -80, 80, 80).intersects(exposed))
            visit(ref, rect);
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

Lattice latticeOf(const Tower&)
{
    return {{0, (storeyHeight - platformHeight) / 2.0}, {cellWidth, storeyHeight}};
}

QString idOf(Player player)
{
    return player == Mario ? "mario" : "luigi";
}

QString portraitOf(Player player)
{
    return idOf(player) + "-front.png";
}

QString figureOf(const Tower& tower, Player player)
{
    return player == Luigi && tower.rules.character ? characterNames[*tower.rules.character] : idOf(player);
}

QString spriteOf(const Tower& tower, Player player, Facing facing)
{
    return figureOf(tower, player) + '-' + facingNames[facing] + ".png";
}

QString faceOf(Character character)
{
    return "portrait-" + QString(characterNames[character]) + ".png";
}

QPointF feetOf(const Tower& tower, const RaceState& race, Player player)
{
    constexpr qreal roomForTwo = 58;
    const RacerState& own = race.racers[player];
    const RacerState& other = race.racers[opponentOf(player)];
    const qreal lacking = own.floor == other.floor && !race.isSolo
                              ? std::max(0.0, roomForTwo - std::abs(own.x - other.x) * cellWidth)
                              : 0;
    const bool isLeft = own.x != other.x ? own.x < other.x : player == Mario;
    return standingPoint(tower, own.floor, own.x) + QPointF((isLeft ? -lacking : lacking) / 2, 0);
}

QString spriteOf(Fitting fitting)
{
    return fitting == Fitting::None ? QString() : "fitting-" + QString(fittingNames[fitting]) + ".png";
}

QString spriteOf(Trick trick)
{
    return trick == Trick::Slam   ? "door-slammed.png"
           : trick == Trick::Pull ? leverSprite(false)
                                  : "shove.png";
}

QString leverSprite(bool isPulled)
{
    return isPulled ? "lever-pulled.png" : "lever.png";
}

QRectF leverRect(const Tower& tower, int floor)
{
    return {standingPoint(tower, floor, tower.floors[floor].lever->x) - QPointF(20, 96), QSizeF(40, 72)};
}

QString chalkOf(const Tower& tower, DoorRef ref, Player player, FloorSet pulled)
{
    const std::optional<DoorRef> to = tower.linkOf(ref, pulled);
    return (to && to->floor > ref.floor ? "chalk-down-" : "chalk-") + idOf(player) + ".png";
}

QString spriteOf(Item item)
{
    return "item-" + QString(itemNames[item]) + ".png";
}

QString spriteOf(const Loot& loot)
{
    if (const Item* item = std::get_if<Item>(&loot))
        return spriteOf(*item);
    return std::holds_alternative<RandomItem>(loot) ? "item-random.png" : QString();
}

Look lookOf(const Tower& tower)
{
    return tower.rules.hasCluesByDefault() ? Look::WithClues : Look::Classic;
}

QString classicLeafSprite(bool isGold, bool isRevealed)
{
    return isGold ? "door-leaf-gold.png" : isRevealed ? "door-leaf-revealed.png" : "door-leaf.png";
}

QString leafSpriteOf(const Tower& tower, DoorRef ref, Look look, bool isRevealed)
{
    constexpr std::array colours{"brown", "blue", "plum", "slate"};
    if (tower.door(ref).gold || look == Look::Classic)
        return classicLeafSprite(tower.door(ref).gold, isRevealed);
    return QString("door-leaf-%1-%2.png")
        .arg(shapeOf(ref), isRevealed ? "revealed" : colours[(ref.door + 3 * ref.floor) % colours.size()]);
}

QString emblemOf(const Tower& tower, DoorRef ref, Look look)
{
    constexpr int emblems = 5;
    return !hasClues(tower, ref, look)
               ? QString()
               : QString("emblem-%1.png").arg(1 + (ref.door + 2 * ref.floor) % emblems);
}

QString spriteOf(std::optional<Draught> draught)
{
    return draught
               ? QString("draught-%1-%2.png").arg(reachNames[draught->reach], draughtSideNames[draught->side])
               : "draught-calm.png";
}

QRectF torchRect(const Tower& tower, DoorRef ref)
{
    const QRectF door = doorRect(tower, ref);
    return {door.center().x() - 60, door.top() - 26, 120, 48};
}

void paintMasonry(QPainter& painter, const Tower& tower, Look look, const QRectF& exposed)
{
    const QRectF bounds = boundsOf(tower);
    const QRectF wall = bounds.adjusted(0, battlementHeight, 0, 0);
    paintSky(painter, bounds, exposed);
    sprites::tile(painter, "battlement.png", QRectF(bounds.topLeft(), wall.topRight()) & exposed,
                  bounds.topLeft());
    sprites::tile(painter, "tower-wall.png", wall & exposed, {});
    for (const qreal edge : {wall.left(), wall.right()})
        painter.fillRect(QRectF(edge - 2, wall.top(), 4, wall.height()) & exposed, inkColor);
    paintDecoration(painter, tower.info.decoration, latticeOf(tower), exposed,
                    [](const QRectF&) { return false; });

    const int lowest = std::min(tower.lastFloor(), floorAt(exposed.bottomLeft()) + 1);
    for (int floor = std::max(0, floorAt(exposed.topLeft())); floor <= lowest; ++floor) {
        if (look == Look::Classic)
            paintTorches(painter, tower, floor);
        const QRectF platform = platformRect(tower, floor);
        sprites::tile(painter, "brick.png", platform & exposed, platform.topLeft());
    }
    forEachExposedDoor(tower, exposed, [&](DoorRef ref, const QRectF& rect) {
        if (tower.door(ref).gold)
            sprites::draw(painter, "gold-glow.png", rect.center() - QPointF(120, 120));
        else if (look == Look::WithClues)
            sprites::draw(painter, "torch-glow.png", torchRect(tower, ref).adjusted(10, -16, -10, 36));
        sprites::draw(painter, frameSpriteOf(tower, ref, look), rect);
    });
    for (int floor = std::max(0, floorAt(exposed.topLeft())); floor <= lowest; ++floor)
        if (tower.floors[floor].lever)
            paintRod(painter, tower, floor);
}

void paintLeaf(QPainter& painter, const Tower& tower, DoorRef ref, Look look, bool isRevealed)
{
    const QRectF rect = doorRect(tower, ref);
    sprites::draw(painter, leafSpriteOf(tower, ref, look, isRevealed), rect);
    if (const QString emblem = emblemOf(tower, ref, look); !emblem.isEmpty())
        sprites::draw(painter, emblem,
                      rect.topLeft() + emblemCentre - QRectF({}, sprites::sizeOf(emblem)).center());
    if (const Fitting fitting = tower.door(ref).fitting; fitting != Fitting::None && fitting != Fitting::Key)
        sprites::draw(painter, spriteOf(fitting), rect);
}

void paintKey(QPainter& painter, const Tower& tower, DoorRef ref)
{
    if (tower.door(ref).fitting == Fitting::Key)
        sprites::draw(painter, spriteOf(Fitting::Key), doorRect(tower, ref));
}

void paintLever(QPainter& painter, const Tower& tower, int floor, bool isPulled)
{
    if (tower.floors[floor].lever)
        sprites::draw(painter, leverSprite(isPulled), leverRect(tower, floor));
}

void paintTorch(QPainter& painter, const Tower& tower, DoorRef ref, Look look, bool wasEntered,
                FloorSet pulled)
{
    if (hasClues(tower, ref, look))
        sprites::draw(painter, spriteOf(wasEntered ? draughtAt(tower, ref, pulled) : std::nullopt),
                      torchRect(tower, ref));
}

void paintChalk(QPainter& painter, const Tower& tower, DoorRef ref, Look look, Player player, FloorSet pulled)
{
    const QString chalk = chalkOf(tower, ref, player, pulled);
    if (hasClues(tower, ref, look))
        sprites::draw(painter, chalk,
                      doorRect(tower, ref).topLeft() + chalkCentres[player] -
                          QRectF({}, sprites::sizeOf(chalk)).center());
}

void paintRacer(QPainter& painter, const Tower& tower, Player player, Facing facing, QPointF feet)
{
    const QString sprite = spriteOf(tower, player, facing);
    const QSizeF size = sprites::sizeOf(sprite);
    sprites::draw(painter, sprite, feet - QPointF(size.width() / 2, size.height() - 2));
}

void paintDoorsAndPlayers(QPainter& painter, const Tower& tower, const QRectF& exposed)
{
    forEachExposedDoor(tower, exposed, [&](DoorRef ref, const QRectF&) {
        paintLeaf(painter, tower, ref, lookOf(tower), false);
        paintKey(painter, tower, ref);
        paintTorch(painter, tower, ref, lookOf(tower), false);
    });
    for (int floor = 0; floor <= tower.lastFloor(); ++floor)
        paintLever(painter, tower, floor, false);
    if (!tower.floors.empty())
        for (const Player player : bothPlayers)
            paintRacer(painter, tower, player, Facing::Front,
                       standingPoint(tower, 0, tower.startCells()[player]));
}

} // namespace puertas::tower
