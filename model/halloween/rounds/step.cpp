#include "model/halloween/rounds/step.h"

namespace puertas::halloween {

StreetState::StreetState(const Street& street)
    : rolo(street.cells.find(Ground::Rolo).front()), tito(street.cells.find(Ground::Tito).front()),
      stepsLeft(street.steps)
{
    for (const HouseSpec& house : street.houses)
        houses.append({house.start});
}

Cell StreetState::cellOf(Caller kid, const Street& street) const
{
    return kid == Caller::Rolo ? rolo : kid == Caller::Tito ? tito : street.leftOf(tito);
}

std::optional<Obstruction> obstructionAt(const Street& street, Pick walker, Cell cell)
{
    if (!street.cells.contains(cell))
        return Obstruction::StreetEnds;
    if (street.cells[cell] == Ground::Obstacle)
        return Obstruction::Obstacle;
    if (walker == Pick::Tito && street.cells[street.leftOf(cell)] == Ground::Obstacle)
        return Obstruction::JuanitasWay;
    return std::nullopt;
}

std::optional<Obstruction> obstructionOf(const Street& street, Cell from, Step step)
{
    return obstructionAt(street, step.walker, street.wrapped(from.toward(step.direction)));
}

Outfits outfitsOnArrival(const Street& street, Cell tito, Outfits worn)
{
    if (const std::optional<int> room = street.roomAt(tito))
        worn.tito = street.rooms[*room].outfits.tito.value_or(worn.tito);
    if (const std::optional<int> room = street.roomAt(street.leftOf(tito)))
        worn.juanita = street.rooms[*room].outfits.juanita.value_or(worn.juanita);
    return worn;
}

std::optional<Call> callOnArrival(const Street& street, Pick walker, Cell cell)
{
    if (const std::optional<int> house = street.houseAt(cell))
        return Call{*house, walker == Pick::Rolo ? Caller::Rolo : Caller::Tito};
    if (const std::optional<int> house = street.houseAt(street.leftOf(cell)); house && walker == Pick::Tito)
        return Call{*house, Caller::Juanita};
    return std::nullopt;
}

std::optional<Call> takeStep(const Street& street, StreetState& state, Step step)
{
    Cell& cell = step.walker == Pick::Rolo ? state.rolo : state.tito;
    cell = street.wrapped(cell.toward(step.direction));
    --state.stepsLeft;
    if (step.walker == Pick::Tito)
        state.worn = outfitsOnArrival(street, cell, state.worn);

    std::optional<Call> call = callOnArrival(street, step.walker, cell);
    if (call)
        call->answer = knock(street.houses[call->house], state.houses[call->house], call->kid, state.worn);
    if (call && call->answer)
        (call->kid == Caller::Tito ? state.bags.tito : state.bags.juanita) += call->answer->farewell.candy;
    return call;
}

StreetState after(const Street& street, StreetState state, const Steps& steps)
{
    for (const Step step : steps)
        if (!state.isOver())
            takeStep(street, state, step);
    return state;
}

std::vector<Input> inputsOf(const Steps& steps, Pick controlled)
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
