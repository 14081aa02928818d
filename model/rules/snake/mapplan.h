#pragma once

#include "model/rules/core/grid.h"
#include "model/rules/core/random.h"
#include "model/rules/snake/props.h"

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
    UnknownKeys unknownKeys;

    bool dealsAnything() const { return snake || keys > 0 || c4 > 0 || exit || guards != 0 || metalGear; }
    bool operator==(const Scatter&) const = default;
};

/// All of a map that bears on play.
struct MapPlan {
    static constexpr int defaultArmor = 3;

    Grid<Piece> pieces;
    std::vector<Patrol> patrols;
    std::optional<Seed> seed; ///< Without one, each play draws its own.
    int armor = defaultArmor;
    Scatter scatter;
    Props props;

    int guardsForSize() const { return (pieces.width() + pieces.height()) / 4; }
    int guardsToDeal() const { return scatter.guards.value_or(guardsForSize()); }
    /// Whether a cell of the map is bare floor.
    bool isEmptyAt(Cell cell) const { return pieces[cell] == Piece::Floor && !props.at(cell); }
    /// Null for a wandering guard.
    const Patrol* patrolOf(Cell guard) const;
    /// The pieces, with a wall wherever a prop keeps guards out for good.
    Grid<Piece> groundForPatrols() const;

    bool operator==(const MapPlan&) const = default;
};

/// Whether different seeds give different games.
bool dependsOnSeed(const MapPlan& map);

} // namespace puertas::snake
