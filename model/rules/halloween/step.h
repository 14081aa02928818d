#pragma once

#include "model/rules/core/limits.h"
#include "model/rules/core/verdict.h"
#include "model/rules/halloween/streetplan.h"

#include <variant>

namespace puertas::halloween {

/// A step for whoever is controlled, the kid to control, who is never Juanita, or a change of costume.
using Input = std::variant<Direction, KidId, Dress>;

/// A night on a street, after some steps. The street must be free of errors.
struct StreetState {
    explicit StreetState(const StreetPlan& street);

    Cell rolo;
    Cell tito;
    Costumes worn = costumesFromHome;
    int stepsLeft;
    PerSibling<int> bags = {};
    SmallList<HouseState, limits::houses> houses;

    /// Of Rolo or Tito, who are the ones that walk.
    Cell cellOf(KidId walker) const { return walker == KidId::Rolo ? rolo : tito; }
    Cell cellOf(KidId kid, const StreetPlan& street) const;
    int haul() const { return bags.tito + bags.juanita; }
    bool isOver() const { return stepsLeft == 0 || std::ranges::all_of(houses, &HouseState::isAsleep); }

    bool operator==(const StreetState&) const = default;
};

struct Step {
    KidId walker = KidId::Rolo;
    Direction direction = {};

    bool operator==(const Step&) const = default;
};
using Steps = std::vector<Step>;

enum class Obstruction { StreetEnds, Obstacle, JuanitasWay };
inline constexpr std::array allObstructions{Obstruction::StreetEnds, Obstruction::Obstacle,
                                            Obstruction::JuanitasWay};

/// A kid on a doorstep.
struct Call {
    int house = 0;
    KidId kid = {};
    std::optional<Visit> visit = {}; ///< Nothing if no one opened.
};

/// Why a walker cannot stand on a cell.
std::optional<Obstruction> obstructionAt(const StreetPlan& street, KidId walker, Cell cell);
std::optional<Obstruction> obstructionOf(const StreetPlan& street, Cell from, Step step);
/// What the siblings wear once Tito has arrived at a cell.
Costumes costumesOnArrival(const StreetPlan& street, Cell tito, Costumes worn);
/// Who is on a doorstep once a walker has arrived at a cell. Doorsteps are too far apart for both siblings to
/// be.
std::optional<Call> callOnArrival(const StreetPlan& street, KidId walker, Cell cell);

/// The step must not be obstructed, nor the night over.
std::optional<Call> takeStep(const StreetPlan& street, StreetState& state, Step step);
StreetState after(const StreetPlan& street, StreetState state, const Steps& steps);

/// The steps, with a change of walker wherever they need one.
std::vector<Input> inputsOf(const Steps& steps, KidId controlled = KidId::Rolo);

/// One star is 70% of the best haul, two are 90%, and three all of it.
constexpr int haulForStars(int stars, int best)
{
    constexpr std::array<int, mostStars> percents{70, 90, 100};
    return std::max(1, (best * percents[stars - 1] + 99) / 100);
}

constexpr int starsForHaul(int haul, int best)
{
    int stars = mostStars;
    while (stars > 0 && haul < haulForStars(stars, best))
        --stars;
    return stars;
}

} // namespace puertas::halloween
