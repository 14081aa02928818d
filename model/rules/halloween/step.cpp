#include "model/rules/halloween/step.h"

#include <utility>

namespace puertas::halloween {

StreetState::StreetState(const StreetPlan& street)
    : rolo(street.cells.find(Ground::Rolo).front()), tito(street.cells.find(Ground::Tito).front()),
      stepsLeft(street.steps)
{
    for (const HouseSpec& house : street.houses)
        houses.push_back({house.start});
}

Cell StreetState::cellOf(KidId kid, const StreetPlan& street) const
{
    return kid == KidId::Juanita ? street.leftOf(tito) : cellOf(kid);
}

std::optional<Obstruction> obstructionAt(const StreetPlan& street, KidId walker, Cell cell)
{
    if (!street.cells.contains(cell))
        return Obstruction::StreetEnds;
    if (street.cells[cell] == Ground::Obstacle)
        return Obstruction::Obstacle;
    if (walker == KidId::Tito && street.cells[street.leftOf(cell)] == Ground::Obstacle)
        return Obstruction::JuanitasWay;
    return std::nullopt;
}

std::optional<Obstruction> obstructionOf(const StreetPlan& street, Cell from, Step step)
{
    return obstructionAt(street, step.walker, street.wrapped(from.toward(step.direction)));
}

Costumes costumesOnArrival(const StreetPlan& street, Cell tito, Costumes worn)
{
    if (const std::optional<int> room = street.roomAt(tito))
        worn.tito = street.rooms[*room].costumes.tito.value_or(worn.tito);
    if (const std::optional<int> room = street.roomAt(street.leftOf(tito)))
        worn.juanita = street.rooms[*room].costumes.juanita.value_or(worn.juanita);
    return worn;
}

std::optional<Call> callOnArrival(const StreetPlan& street, KidId walker, Cell cell)
{
    if (const std::optional<int> house = street.houseAt(cell))
        return Call{*house, walker};
    if (const std::optional<int> house = street.houseAt(street.leftOf(cell)); house && walker == KidId::Tito)
        return Call{*house, KidId::Juanita};
    return std::nullopt;
}

std::optional<Call> takeStep(const StreetPlan& street, StreetState& state, Step step)
{
    Cell& cell = step.walker == KidId::Rolo ? state.rolo : state.tito;
    cell = street.wrapped(cell.toward(step.direction));
    --state.stepsLeft;
    if (step.walker == KidId::Tito)
        state.worn = costumesOnArrival(street, cell, state.worn);

    std::optional<Call> call = callOnArrival(street, step.walker, cell);
    if (call)
        call->visit = knock(street.houses[call->house], state.houses[call->house], call->kid, state.worn);
    if (call && call->visit)
        state.bags[call->kid] += call->visit->candy;
    return call;
}

StreetState after(const StreetPlan& street, StreetState state, const Steps& steps)
{
    for (const Step step : steps)
        if (!state.isOver())
            takeStep(street, state, step);
    return state;
}

std::vector<Input> inputsOf(const Steps& steps, KidId controlled)
{
    std::vector<Input> inputs;
    for (const Step step : steps) {
        if (std::exchange(controlled, step.walker) != step.walker)
            inputs.emplace_back(step.walker);
        inputs.emplace_back(step.direction);
    }
    return inputs;
}

} // namespace puertas::halloween
