#pragma once

#include "model/core/problem.h"
#include "model/core/result.h"
#include "model/rules/core/cancel.h"
#include "model/rules/snake/move.h"
#include "model/rules/snake/patrol.h"
#include "model/rules/snake/sidegoal.h"

namespace puertas::snake {

struct Obstacle;

/// What a designer means by a map, for the analysis to hold it against. It changes no rule.
struct Intent {
    std::vector<Cell> mustUse; ///< Pieces or cells that no win should get round.
    std::vector<Cell> decoys;  ///< Pieces that are idle on purpose.
    std::vector<Area> locked;  ///< No suggestion touches these.

    bool isEmpty() const { return *this == Intent(); }
    bool isLocked(Cell cell) const
    {
        return std::ranges::any_of(locked, [cell](const Area& area) { return area.contains(cell); });
    }
    bool operator==(const Intent&) const = default;
};

/// How a map's floor and walls look.
enum class Scenery { Base, Depot, Plant, Mine, Offices, Barracks, Sewers, Yard, Hangar };
inline constexpr auto sceneryNames =
    namesOf<Scenery>("base", "depot", "plant", "mine", "offices", "barracks", "sewers", "yard", "hangar");

struct Map : MapPlan {
    LevelInfo info = {};
    Intent intent = {};
    Scenery scenery = Scenery::Base;
    std::optional<SideGoal> sideGoal = {};

    bool operator==(const Map&) const = default;
};

using Recording = BasicRecording<Map>;

/// The map as dealPlan() leaves it.
Result<Map> deal(const Map& map, Seed seed);
/// Deals a map that has no errors with the seed that findFairSeed() chooses.
Result<Map> fairDeal(const Map& map, Seed firstSeed, const IsCancelled& isCancelled = neverCancelled);

Problems check(const Map& map);

std::optional<Piece> pieceFromSymbol(QChar symbol);
/// Moves as replays spell them: `u r d l`, with a capital to plant, and `w` to wait.
QString toText(const Moves& moves);
Result<Moves> movesFromText(const QString& text);

QString imageOf(Duty duty);
QString describe(const Obstacle& obstacle);
QString displayName(Piece piece);
QString displayName(Prop prop);
QString displayName(Scenery scenery);
QString displayName(SideGoal goal);

/// Names the first limit that the map is past, counting what its scatter would add.
std::optional<Failure> exceededLimit(const Map& map);
Failure mapTooLarge();

} // namespace puertas::snake
