#include "model/level.h"

#include "model/core/tr.h"
#include "model/rules/core/overloaded.h"
#include "model/rules/core/verdict.h"

namespace puertas {

Game gameOf(const Level& level)
{
    return std::visit(Overloaded{[](const snake::Map&) { return Game::Snake; },
                                 [](const tower::Tower&) { return Game::Tower; },
                                 [](const halloween::Street&) { return Game::Halloween; }},
                      level);
}

Game gameOf(const Replay& replay)
{
    static_assert(std::variant_size_v<Replay> == gameNames.values().size());
    return Game(replay.index());
}

const LevelInfo& infoOf(const Level& level)
{
    return std::visit([](const auto& kind) -> const LevelInfo& { return kind.info; }, level);
}

LevelInfo& infoOf(Level& level)
{
    return std::visit([](auto& kind) -> LevelInfo& { return kind.info; }, level);
}

int mostStarsOf(const Level& level)
{
    return std::holds_alternative<tower::Tower>(level) ? 0 : mostStars;
}

Problems problemsOf(const Level& level)
{
    return std::visit([](const auto& kind) { return check(kind); }, level);
}

std::optional<Failure> whyUnplayable(const Level& level)
{
    constexpr int mostListed = 4;
    Problems errors = problemsOf(level);
    std::erase_if(errors, std::not_fn(&Problem::isError));
    if (errors.empty())
        return std::nullopt;

    QStringList lines;
    for (int i = 0; i < std::min<int>(mostListed, errors.size()); ++i)
        lines << describe(errors[i]);
    //: Ends a list of a level's errors. %n is how many were left off it.
    if (std::ssize(errors) > mostListed)
        lines << Tr::tr("Hay %n error(es) más.", nullptr, int(errors.size()) - mostListed);
    return Failure{lines.join('\n')};
}

Level essenceOf(Level level)
{
    const auto stripMap = [](snake::Map& map) {
        map.scatter.unknownKeys = {};
        map.intent = {};
        map.scenery = {};
        map.sideGoal.reset();
        std::ranges::sort(map.patrols);
        for (auto* cells : {&map.props.crates, &map.props.lockers, &map.props.dogs})
            std::ranges::sort(*cells);
        for (snake::Circuit& circuit : map.props.circuits)
            circuit.unknownKeys = {};
        for (snake::Camera& camera : map.props.cameras)
            camera.unknownKeys = {};
        if (!dependsOnSeed(map))
            map.seed.reset();
        if (map.pieces.count(snake::Piece::MetalGear) == 0 && !map.scatter.metalGear)
            map.armor = snake::Map::defaultArmor;
    };
    const auto stripTower = [](tower::Tower& tower) {
        tower.difficulty = 1;
        tower.rules.unknownKeys = {};
        tower.rules.character.reset();
        tower.start = tower.startCells();
        for (tower::Floor& floor : tower.floors) {
            floor.unknownKeys = {};
            for (tower::DoorSpec& door : floor.doors)
                door.unknownKeys = {};
        }
    };
    const auto stripStreet = [](halloween::Street& street) {
        for (halloween::HouseSpec& house : street.houses)
            house.unknownKeys = {};
        for (halloween::ChangingRoom& room : street.rooms)
            room.unknownKeys = {};
        std::ranges::stable_sort(street.houses, {}, &halloween::HouseSpec::x);
        std::ranges::stable_sort(street.rooms, {}, &halloween::ChangingRoom::at);
    };
    infoOf(level) = {};
    std::visit(Overloaded{stripMap, stripTower, stripStreet}, level);
    return level;
}

std::optional<Level> levelOf(const Replay& replay)
{
    using Found = std::optional<Level>;
    return std::visit(Overloaded{[](const halloween::Recording& night) {
                                     return night.street ? Found(*night.street) : Found();
                                 },
                                 [](const tower::Recording& race) { return Found(race.setup.tower); },
                                 [](const snake::Recording& mission) { return Found(mission.map); }},
                      replay);
}

} // namespace puertas
