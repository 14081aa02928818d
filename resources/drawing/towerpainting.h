#pragma once

#include "model/rules/tower/draught.h"
#include "model/rules/tower/racestate.h"
#include "model/tower/tower.h"
#include "resources/drawing/decorating.h"

#include <QPainter>

/// How a tower looks, in the game and in the editor alike.
/// Floors are centred on the scene's x = 0, and the top one starts at y = 0.
namespace puertas::tower {

inline constexpr int cellWidth = 32;
inline constexpr int storeyHeight = 160;
inline constexpr int doorHeight = 112;
inline constexpr int platformHeight = 28;

/// The walls and their battlements.
QRectF boundsOf(const Tower& tower);
QRectF platformRect(const Tower& tower, int floor);
QRectF doorRect(const Tower& tower, DoorRef ref);
/// Where the feet of someone on a cell are.
QPointF standingPoint(const Tower& tower, int floor, int cell);
/// These two may name a floor or a cell that the tower does not have.
int floorAt(QPointF point);
int cellAt(const Tower& tower, int floor, QPointF point);
Lattice latticeOf(const Tower& tower);

/// The player's name in picture names: `mario` or `luigi`.
QString idOf(Player player);
/// The player, seen from the front.
QString portraitOf(Player player);
/// How the names of a side's sprites begin in a tower, whose character takes Luigi's place.
QString figureOf(const Tower& tower, Player player);
QString spriteOf(const Tower& tower, Player player, Facing facing = Facing::Front);
QString faceOf(Character character);
/// Racers in one place stand apart.
QPointF feetOf(const Tower& tower, const RaceState& race, Player player);
/// Empty for none.
QString spriteOf(Fitting fitting);
QString spriteOf(Trick trick);
QString leverSprite(bool isPulled);
/// The floor must have one.
QRectF leverRect(const Tower& tower, int floor);
QString spriteOf(Item item);
/// Empty for no loot.
QString spriteOf(const Loot& loot);

/// In a race with clues, no two doors of a floor look alike, and each has a torch of its own.
enum class Look { Classic, WithClues };

/// As a tower's rules have it, and with clues if they leave that open.
Look lookOf(const Tower& tower);
QString classicLeafSprite(bool isGold, bool isRevealed = false);
QString leafSpriteOf(const Tower& tower, DoorRef ref, Look look, bool isRevealed = false);
/// Empty for a door without one. It goes at this point of the leaf.
QString emblemOf(const Tower& tower, DoorRef ref, Look look);
inline constexpr QPointF emblemCentre(48, 52);
inline constexpr PerPlayer<QPointF> chalkCentres{{{33, 88}, {63, 88}}};
/// An arrow for a door that leads down, and a cross for any other.
QString chalkOf(const Tower& tower, DoorRef ref, Player player, FloorSet pulled);
QString spriteOf(std::optional<Draught> draught);
QRectF torchRect(const Tower& tower, DoorRef ref);

/// Sky, walls, decoration, torches, platforms and door frames: all that never moves.
void paintMasonry(QPainter& painter, const Tower& tower, Look look, const QRectF& exposed);

/// With its fitting, unless that is a key, which may be taken.
void paintLeaf(QPainter& painter, const Tower& tower, DoorRef ref, Look look, bool isRevealed);
void paintKey(QPainter& painter, const Tower& tower, DoorRef ref);
void paintLever(QPainter& painter, const Tower& tower, int floor, bool isPulled);
// These two paint nothing for a door without clues.
void paintTorch(QPainter& painter, const Tower& tower, DoorRef ref, Look look, bool wasEntered,
                FloorSet pulled = {});
void paintChalk(QPainter& painter, const Tower& tower, DoorRef ref, Look look, Player player,
                FloorSet pulled);
void paintRacer(QPainter& painter, const Tower& tower, Player player, Facing facing, QPointF feet);
/// What goes over the masonry as a race starts: the doors shut, and both players.
void paintDoorsAndPlayers(QPainter& painter, const Tower& tower, const QRectF& exposed);

} // namespace puertas::tower
