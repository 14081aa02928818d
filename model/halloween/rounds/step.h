#pragma once

#include "model/core/limits.h"
#include "model/core/stars.h"
#include "model/halloween/rounds/knock.h"
#include <QVarLengthArray>

namespace puertas::halloween {

/// A night on a street, after some steps. The street must be free of errors.
struct StreetState {
    explicit StreetState(const Street& street);

    Cell rolo;
    Cell tito;
    Outfits worn = outfitsFromHome;
    int stepsLeft;
    PerSibling<int> bags = {};
    QVarLengthArray<HouseState, limits::houses> houses;

    Cell cellOf(Pick walker) const { return walker == Pick::Rolo ? rolo : tito; }
    Cell cellOf(Caller kid, const Street& street) const;
    int haul() const { return bags.tito + bags.juanita; }
    bool isOver() const { return stepsLeft == 0 || std::ranges::all_of(houses, &HouseState::isAsleep); }

    bool operator==(const StreetState&) const = default;
};

struct Step {
    Pick walker = Pick::Rolo;
    Direction direction = {};

    bool operator==(const Step&) const = default;
};
using Steps = std::vector<Step>;

enum class Obstruction { StreetEnds, Obstacle, JuanitasWay };

/// A kid on a doorstep.
struct Call {
    int house = 0;
    Caller kid = {};
    std::optional<Answer> answer = {}; ///< Nothing if no one opened.
};

/// Why a walker cannot stand on a cell.
std::optional<Obstruction> obstructionAt(const Street& street, Pick walker, Cell cell);
std::optional<Obstruction> obstructionOf(const Street& street, Cell from, Step step);
/// What the siblings wear once Tito has arrived at a cell.
Outfits outfitsOnArrival(const Street& street, Cell tito, Outfits worn);
/// Who is on a doorstep once a walker has arrived at a cell. Doorsteps are too far apart for both siblings to
/// be.
std::optional<Call> callOnArrival(const Street& street, Pick walker, Cell cell);

/// The step must not be obstructed, nor the night over.
std::optional<Call> takeStep(const Street& street, StreetState& state, Step step);
StreetState after(const Street& street, StreetState state, const Steps& steps);

/// The steps, with a change of walker wherever they need one.
std::vector<Input> inputsOf(const Steps& steps, Pick controlled = Pick::Rolo);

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
