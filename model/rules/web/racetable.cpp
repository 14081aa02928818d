#include "model/rules/tower/bots/bot.h"
#include "model/rules/tower/series.h"
#include "model/rules/tower/tick.h"
#include "model/rules/web/letters.h"
#include "model/rules/web/table.h"

namespace puertas::tower {
namespace {

using web::Json;

Json listOf(const DoorSet& doors)
{
    std::vector<int> numbers;
    for (std::size_t door = 0; door < doors.size() && (doors >> door).any(); ++door)
        if (doors[door])
            numbers.push_back(int(door));
    return numbers;
}

class RaceTable final : public web::Table {
public:
    RaceTable(const TowerPlan& tower, Seed seed, PerPlayer<int> wins, Rival rival, web::RaceRun soFar)
        : m_race{dealAsDesigned(tower, seed), soFar.ticks, std::move(soFar.inputs)},
          m_series{tower.rules.bestOf.value_or(1), wins},
          m_bots(m_race.setup, {std::nullopt, botFor(rival)}, seed)
    {
        // The bot watches the race again, so that it remembers what it had seen. Its keys are on record.
        m_state = rerun(m_race, [this](const RaceState& state) {
            m_bots.play(state, [](Player, Action) {});
            return true;
        });
        std::erase_if(m_race.inputs, [this](const Input& input) { return input.tick > m_state.tick; });
    }

    Json view() const override
    {
        const Series series = m_state.outcome ? m_series.after(*m_state.outcome) : m_series;
        return Json::objectOf(
            {{"tick", m_state.tick},
             {"outcome", m_state.outcome},
             {"champion", series.champion()},
             {"bestOf", series.bestOf},
             {"floors", Json::listUpTo(std::ssize(m_race.setup.tower.floors),
                                       [this](int floor) {
                                           return Json::objectOf(
                                               {{"isPulled", bool(m_state.pulled[floor])},
                                                {"emptied", listOf(m_state.emptied[floor])}});
                                       })},
             {"racers", Json::listOf(bothPlayers, [&](Player player) { return racer(player, series); })}});
    }

    std::string run() const override { return web::lettersOf({m_race.inputs, m_state.tick}); }

    Json play(std::string_view letters) override
    {
        const web::RaceRun more = web::raceIn(letters);
        std::vector<Json> news;
        auto input = more.inputs.begin();
        for (int tick = 1; !m_state.outcome; ++tick) {
            for (; input != more.inputs.end() && input->tick == tick; ++input)
                press(input->player, input->action);
            if (tick > more.ticks)
                break;
            m_bots.play(m_state, std::bind_front(&RaceTable::press, this));
            const PerPlayer<Happenings> happened = runTick(m_race.setup.tower, m_state);
            for (const Player player : bothPlayers)
                tell(player, happened[player], news);
        }
        return news;
    }

private:
    void press(Player player, Action action)
    {
        m_race.inputs.push_back({m_state.tick + 1, player, action});
        intend(m_state, player, action);
    }

    static void tell(Player player, const Happenings& happened, std::vector<Json>& news)
    {
        const auto add = [&](bool isSo, const char* kind, const Json& what = {}) {
            if (isSo)
                news.push_back(Json::objectOf({{"kind", kind}, {"player", player}, {"what", what}}));
        };
        add(happened.arrived, "arrived");
        add(happened.entered, "entered");
        add(happened.stepped, "stepped");
        add(happened.used.has_value(), "used", happened.used);
        add(happened.found.has_value(), "found", happened.found);
        add(happened.foundKey, "foundKey");
        add(happened.trick.has_value(), "tricked", happened.trick);
        add(happened.refusal.has_value(), "refused", happened.refusal);
    }

    Json racer(Player player, const Series& series) const
    {
        const RacerState& state = m_state.racers[player];
        const TowerPlan& tower = m_race.setup.tower;
        return Json::objectOf({
            {"floor", state.floor},
            {"x", state.x},
            {"facing", facingNames[state.facing]},
            {"door", tower.floors[state.floor].doorAt(state.x)},
            {"isInside", state.trip.has_value()},
            {"isFrozen", m_state.isFrozen(player)},
            {"isDazed", m_state.isDazed(player)},
            {"keys", state.keys},
            {"trick", trickAtHand(tower, m_state, player)},
            {"slammed",
             state.slam ? Json(std::vector{state.slam->door.floor, state.slam->door.door}) : Json()},
            {"held", state.intent.held},
            {"items", state.items},
            {"ticksUnder",
             Json::listOf(itemNames.values(), [&](Item item) { return m_state.ticksUnder(item, player); })},
            {"revealed", listOf(state.revealed)},
            {"tried", Json::listUpTo(std::ssize(tower.floors),
                                     [&](int floor) { return listOf(m_state.tried[player][floor]); })},
            {"wins", series.wins[player]},
        });
    }

    BasicRecording<TowerPlan> m_race;
    Series m_series;
    Bots m_bots;
    RaceState m_state;
};

} // namespace
} // namespace puertas::tower

std::unique_ptr<puertas::web::Table> puertas::web::raceTable(WireReader& request)
{
    const auto plan = request.next<tower::TowerPlan>();
    const auto seed = request.next<Seed>();
    const auto wins = request.next<tower::PerPlayer<int>>();
    const auto rival = request.next<tower::Rival>();
    return std::make_unique<tower::RaceTable>(plan, seed, wins, rival, raceIn(request.next<std::string>()));
}
