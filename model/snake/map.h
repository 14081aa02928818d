#pragma once

#include "model/core/grid.h"
#include "model/core/levelinfo.h"
#include "model/core/names.h"
#include "model/core/random.h"
#include "model/core/result.h"
#include "model/snake/intent.h"
#include "model/snake/props.h"

#include <optional>
#include <vector>

namespace puertas::snake {

/// What a cell of a map holds. Each value is its symbol in files.
enum class Piece : char {
    Floor = '.',
    Wall = '#',
    CrackedWall = '%',
    Exit = 'H',
    ReinforcedExit = 'P',
    Snake = 'S',
    Guard = '*',
    MetalGear = 'M',
    Key = 'L',
    C4 = 'C',
};

inline constexpr std::array allPieces{
    Piece::Floor, Piece::Wall,  Piece::CrackedWall, Piece::Exit, Piece::ReinforcedExit,
    Piece::Snake, Piece::Guard, Piece::MetalGear,   Piece::Key,  Piece::C4};

std::optional<Piece> pieceFromSymbol(QChar symbol);
QString displayName(Piece piece);

constexpr bool isTerrain(Piece piece)
{
    return piece == Piece::Floor || piece == Piece::Wall;
}

constexpr bool isExit(Piece piece)
{
    return piece == Piece::Exit || piece == Piece::ReinforcedExit;
}

/// Whether enemies can walk on a cell that starts with this piece.
constexpr bool isOpenGround(Piece piece)
{
    return piece != Piece::Wall && piece != Piece::CrackedWall && !isExit(piece);
}

/// Whether a prop may start on a cell that has this piece.
constexpr bool canBear(Piece piece, Prop prop)
{
    if (prop == Prop::Camera)
        return piece == Piece::Wall;
    const bool isCharacter = piece == Piece::Snake || piece == Piece::Guard || piece == Piece::MetalGear;
    return piece == Piece::Floor || (prop == Prop::Plate && isCharacter);
}

/// The corners of a guard's round, starting at its own cell. One corner makes a sentry.
using Patrol = std::vector<Cell>;

/// What is dealt at random on top of the drawing.
struct Scatter {
    bool snake = false;
    int keys = 0;
    int c4 = 0;
    std::optional<Piece> exit;
    std::optional<int> guards = 0; ///< No number means as many as the map's size calls for.
    bool metalGear = false;
    QJsonObject unknownKeys;

    bool dealsAnything() const { return snake || keys > 0 || c4 > 0 || exit || guards != 0 || metalGear; }
    bool operator==(const Scatter&) const = default;
};

/// How a map's floor and walls look.
enum class Scenery { Base, Depot, Plant, Mine, Offices, Barracks, Sewers, Yard, Hangar };
inline constexpr auto sceneryNames =
    namesOf<Scenery>("base", "depot", "plant", "mine", "offices", "barracks", "sewers", "yard", "hangar");

/// Something more to try for in a win. Each is a kind of cell to keep off.
enum class SideGoal { NoBlast, NoPush, NoDuct, NoLocker, NoGate };
inline constexpr auto sideGoalNames =
    namesOf<SideGoal>("no-blast", "no-push", "no-duct", "no-locker", "no-gate");

struct Map {
    static constexpr int defaultArmor = 3;

    LevelInfo info;
    Grid<Piece> pieces;
    std::vector<Patrol> patrols;
    std::optional<Seed> seed; ///< Without one, each play draws its own.
    int armor = defaultArmor;
    Scatter scatter;
    Props props;
    Intent intent;
    Scenery scenery = Scenery::Base;
    std::optional<SideGoal> sideGoal;

    int guardsForSize() const { return (pieces.width() + pieces.height()) / 4; }
    int guardsToDeal() const { return scatter.guards.value_or(guardsForSize()); }
    /// Whether a cell of the map is bare floor.
    bool isEmptyAt(Cell cell) const { return pieces[cell] == Piece::Floor && !props.at(cell); }
    /// Null for a wandering guard.
    const Patrol* patrolOf(Cell guard) const;
    /// The pieces, with a wall wherever a prop keeps guards out for good.
    Grid<Piece> groundForPatrols() const;

    bool operator==(const Map&) const = default;
};

QString displayName(Scenery scenery);
QString displayName(SideGoal goal);

/// Names the first limit that the map is past, counting what its scatter would add.
std::optional<Failure> exceededLimit(const Map& map);
Failure mapTooLarge();

/// Whether different seeds give different games.
bool dependsOnSeed(const Map& map);

} // namespace puertas::snake
