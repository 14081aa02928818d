#include "model/report.h"

#include "model/halloween/outing.h"
#include "model/rules/core/overloaded.h"
#include "model/rules/web/letters.h"

namespace puertas {

int totalOf(const Heat& heat)
{
    int total = 0;
    for (const auto& [spot, times] : heat)
        total += times;
    return total;
}

bool hasSpot(const Level& level, Cell spot)
{
    return std::visit(
        Overloaded{[spot](const snake::Map& map) { return map.pieces.contains(spot); },
                   [spot](const halloween::Street& street) { return street.cells.contains(spot); },
                   [spot](const tower::Tower& tower) {
                       return spot.y >= 0 && spot.y <= tower.lastFloor() && spot.x >= 0 &&
                              spot.x < tower.floors[spot.y].width;
                   }},
        level);
}

Run Run::of(const Replay& replay, Seed raceSeed)
{
    return std::visit(Overloaded{[](const snake::Recording& mission) {
                                     return Run{mission.map.seed.value_or(0), web::lettersOf(mission.moves)};
                                 },
                                 [](const halloween::Recording& night) {
                                     return Run{0, web::lettersOf(halloween::Outing(night).steps())};
                                 },
                                 [raceSeed](const tower::Recording& race) {
                                     return Run{raceSeed, web::lettersOf({race.inputs, race.ticks})};
                                 }},
                      replay);
}

Replay Run::on(const Level& level) const
{
    const auto onMap = [this](const snake::Map& map) -> Replay {
        return snake::Recording{*snake::deal(map, map.seed.value_or(seed)), web::movesIn(letters)};
    };
    const auto onStreet = [this](const halloween::Street& street) -> Replay {
        return halloween::Recording{inputsOf(web::stepsIn(letters)), street};
    };
    const auto onTower = [this](const tower::Tower& tower) -> Replay {
        web::RaceRun run = web::raceIn(letters);
        std::erase_if(run.inputs, [&run](const tower::Input& input) { return input.tick > run.ticks; });
        return tower::Recording{dealAsDesigned(tower, seed), run.ticks, run.inputs};
    };
    return std::visit(Overloaded{onMap, onStreet, onTower}, level);
}

} // namespace puertas
