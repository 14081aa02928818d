#include "app/cli/commands.h"

#include "model/files/content.h"
#include "model/files/disk.h"
#include "model/files/jsontext.h"
#include "model/files/towerjson.h"
#include "model/halloween/night.h"
#include "model/halloween/outing.h"
#include "model/snake/mission.h"
#include "model/tower/race.h"

namespace puertas::cli {
namespace {

using files::ObjectText;
using files::toJson;

void printStatesOfStreet(const halloween::Recording& recording)
{
    halloween::Outing outing({{}, recording.street});
    const halloween::Street& street = outing.street();
    const auto printState = [&] {
        const halloween::StreetState& state = outing.state();
        QByteArrayList houses;
        for (int index = 0; const halloween::HouseState& house : state.houses)
            houses << ObjectText()
                          .add("candy", house.household.candy)
                          .add("chaos", house.household.chaos)
                          .add("next", halloween::residentNames[street.houses[index++].rota[house.turn]])
                          .inOneLine();

        ObjectText line;
        for (const halloween::KidId kid : halloween::kidNames.values())
            line.add(halloween::kidNames[kid], toJson(state.cellOf(kid, street)));
        print(line.add("score", state.haul())
                  .add("steps", state.stepsLeft)
                  .addText("houses", '[' + houses.join(", ") + ']')
                  .add("over", state.isOver())
                  .inOneLine());
    };

    printState();
    for (auto input = recording.inputs.begin(); input != recording.inputs.end() && !outing.state().isOver();
         ++input) {
        outing.apply(*input);
        printState();
    }
}

void printStates(const halloween::Recording& recording)
{
    if (recording.street)
        return printStatesOfStreet(recording);

    halloween::Night night;
    QJsonValue greeting;
    QObject::connect(&night.house(), &halloween::House::visited,
                     [&](const halloween::Visit& visit) { greeting = spoken(visit.greeting); });
    const auto printState = [&] {
        ObjectText line;
        line.add("controlled", halloween::kidNames[night.controlled().id()]);
        for (const halloween::Kid* kid : night.kids())
            line.add(halloween::kidNames[kid->id()], toJson(kid->position()));
        const halloween::House& house = night.house();
        print(line.addText("images", ObjectText()
                                         .add("tito", night.tito().image())
                                         .add("juanita", night.juanita().image())
                                         .inOneLine())
                  .add("candy", house.candy())
                  .add("chaos", house.chaos())
                  .add("next", halloween::residentNames[house.nextResident().id()])
                  .add("greeting", std::exchange(greeting, {}))
                  .add("over", night.isOver())
                  .inOneLine());
    };

    printState();
    for (auto input = recording.inputs.begin(); input != recording.inputs.end() && !night.isOver(); ++input) {
        night.apply(*input);
        printState();
    }
}

template <int Capacity>
QJsonArray cellsJson(const snake::FewCells<Capacity>& cells)
{
    QJsonArray json;
    for (int index = 0; index < cells.size(); ++index)
        json.append(toJson(cells[index]));
    return json;
}

void printStates(const snake::Recording& recording)
{
    snake::Mission mission(recording.map);
    QJsonValue refused;
    QObject::connect(&mission, &snake::Mission::refused,
                     [&](snake::Refusal refusal) { refused = snake::refusalNames[refusal]; });
    const auto printState = [&] {
        const snake::Situation& now = mission.state().situation;
        QJsonArray guards;
        for (const auto& guard : mission.guards())
            guards.append(toJson(guard->position()));
        ObjectText line;
        line.add("turn", mission.state().turn)
            .add("snake", toJson(now.snake))
            .add("guards", guards)
            .add("metalGear", now.metalGear ? QJsonValue(toJson(*now.metalGear)) : QJsonValue())
            .add("keys", mission.keysCarried())
            .add("c4", now.c4)
            .add("refused", std::exchange(refused, {}))
            .add("status", snake::statusNames[now.status]);
        if (mission.board().hasProps)
            line.add("crates", cellsJson(now.crates)).add("dogs", cellsJson(now.dogs));
        print(line.inOneLine());
    };

    printState();
    for (auto move = recording.moves.begin();
         move != recording.moves.end() && mission.status() == snake::Status::Playing; ++move) {
        mission.play(*move);
        printState();
    }
}

QJsonValue winnerJson(std::optional<tower::Outcome> outcome)
{
    for (const tower::Player player : tower::bothPlayers)
        if (outcome == tower::victoryOf(player))
            return player + 1;
    return outcome ? QJsonValue("draw") : QJsonValue();
}

void printStates(const tower::Recording& recording)
{
    tower::Race race(recording.setup);
    const auto printState = [&] {
        QByteArrayList players;
        for (const tower::Player player : tower::bothPlayers) {
            const tower::RacerState& racer = race.racer(player).state();
            players << ObjectText()
                           .add("floor", racer.floor + 1)
                           .add("x", racer.x)
                           .add("facing", tower::facingNames[racer.facing])
                           .add("speed", race.racer(player).speed())
                           .add("items", toJson(racer.items))
                           .inOneLine();
        }
        QJsonArray revealed;
        for (const DoorRef door : race.revealedDoors())
            revealed.append(toJson(door));
        print(ObjectText()
                  .add("tick", race.state().tick)
                  .addText("players", '[' + players.join(", ") + ']')
                  .add("revealed", revealed)
                  .add("winner", winnerJson(race.state().outcome))
                  .inOneLine());
    };

    printState();
    while (race.state().tick < recording.ticks && !race.isOver()) {
        race.tickAsIn(recording);
        printState();
    }
}

} // namespace

Exit execute(const PrintReplay& request)
{
    const Result<Replay> replay = readInput(files::loadReplay, request.path);
    if (!replay)
        return Exit::BadInput;
    std::visit([](const auto& recording) { printStates(recording); }, *replay);
    return Exit::Fine;
}

} // namespace puertas::cli
