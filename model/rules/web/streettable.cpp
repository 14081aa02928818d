#include "model/rules/halloween/solver/besthaul.h"
#include "model/rules/halloween/ways.h"
#include "model/rules/web/letters.h"
#include "model/rules/web/table.h"

namespace puertas::halloween {
namespace {

using web::Json;

Json describe(Dress dress)
{
    return Json::objectOf({{"kid", dress.who}, {"costume", dress.costume}});
}

Json describe(const Call& call)
{
    const auto describeVisit = [](const Visit& visit) {
        return Json::objectOf({{"resident", visit.resident},
                               {"candy", visit.candy},
                               {"chaos", visit.chaos},
                               {"greeting", visit.greeting}});
    };
    return Json::objectOf({{"kind", "call"},
                           {"house", call.house},
                           {"kid", call.kid},
                           {"visit", call.visit ? describeVisit(*call.visit) : Json()}});
}

/// Takes a step, unless something is in its way, and lists what came of it.
std::vector<Json> newsOfStep(const StreetPlan& street, StreetState& state, Step step)
{
    if (const std::optional<Obstruction> why = obstructionOf(street, state.cellOf(step.walker), step))
        return {Json::objectOf({{"kind", "refusal"}, {"why", why}})};
    const Costumes before = state.worn;
    const std::optional<Call> call = takeStep(street, state, step);
    std::vector<Json> news;
    for (const KidId who : siblings)
        if (state.worn[who] != before[who])
            news.push_back(
                Json::objectOf({{"kind", "costume"}, {"dress", describe(Dress::of(who, state.worn))}}));
    if (call)
        news.push_back(describe(*call));
    return news;
}

class StreetTable final : public web::Table {
public:
    StreetTable(StreetPlan street, Haul best)
        : m_street(std::move(street)), m_best(std::move(best)), m_state(m_street)
    {
    }

    Json view() const override
    {
        const int best = std::max(m_state.haul(), m_best.candy);
        const int stars = starsForHaul(m_state.haul(), best);
        const auto describeKid = [this](KidId kid) {
            return Json::objectOf(
                {{"at", m_state.cellOf(kid, m_street)}, {"dress", describe(Dress::of(kid, m_state.worn))}});
        };
        return Json::objectOf({
            {"status", !isOver()   ? "playing"
                       : stars > 0 ? "won"
                                   : "lost"},
            {"turn", int(m_steps.size())},
            {"stepsLeft", m_state.stepsLeft},
            {"haul", m_state.haul()},
            {"best", best},
            {"isBestProved", m_best.isProved},
            {"stars", stars},
            {"haulForNextStar", stars < mostStars ? haulForStars(stars + 1, best) : Json()},
            {"kids", Json::listOf(kidNames.values(), describeKid)},
            {"houses", Json::listUpTo(m_state.houses.size(), std::bind_front(&StreetTable::house, this))},
            {"moves", Json::listOf(isOver() ? Steps() : web::stepsIn("urdlURDL"),
                                   std::bind_front(&StreetTable::outlook, this))},
        });
    }

    std::string run() const override { return web::lettersOf(m_steps); }

    Json play(std::string_view letters) override
    {
        std::vector<Json> news;
        for (const Step step : web::stepsIn(letters)) {
            if (isOver())
                break;
            const int stepsLeft = m_state.stepsLeft;
            news = newsOfStep(m_street, m_state, step);
            if (m_state.stepsLeft < stepsLeft)
                m_steps.push_back(step);
        }
        return news;
    }

    void undo() override
    {
        if (!m_steps.empty())
            m_steps.pop_back();
        m_state = after(m_street, StreetState(m_street), m_steps);
    }

    Json hint() const override
    {
        if (m_state.haul() >= m_best.candy)
            return {};
        const StreetHint hint = hintAfter(m_street, m_steps, m_best);
        return Json::objectOf({{"back", hint.stepsBack}, {"letter", web::lettersOf(Steps{hint.step})}});
    }

    Json wayTo(Cell cell, char letter) const override
    {
        const KidId walker = web::stepsIn({&letter, 1}).front().walker;
        const Steps steps = Ways(m_street, walker, m_state.cellOf(walker)).to(cell);
        return Json::objectOf({{"letters", web::lettersOf(steps)},
                               {"obstruction", obstructionAt(m_street, walker, cell)},
                               {"gain", after(m_street, m_state, steps).haul() - m_state.haul()}});
    }

private:
    bool isOver() const { return m_state.isOver() || m_best.isSpentBy(m_state.haul()); }

    Json house(int index) const
    {
        const HouseState& state = m_state.houses[index];
        std::vector<Dress> seen = Dress::all();
        std::erase_if(seen, [&](Dress dress) { return !state.hasSeen(dress); });
        const auto offersTo = [&](KidId kid) {
            return Json::listOf(costumeNames.values(), [&](CostumeId costume) {
                Costumes worn = m_state.worn;
                worn[kid] = costume;
                return offerAt(m_street.houses[index], state, kid, worn);
            });
        };
        return Json::objectOf({{"candy", state.household.candy},
                               {"chaos", state.household.chaos},
                               {"isTidy", state.household.isTidy()},
                               {"isAsleep", state.isAsleep()},
                               {"turn", int(state.turn)},
                               {"seen", Json::listOf(seen, [](Dress dress) { return describe(dress); })},
                               {"offers", Json::listOf(kidNames.values(), offersTo)}});
    }

    Json outlook(Step step) const
    {
        StreetState next = m_state;
        return Json::objectOf(
            {{"letter", web::lettersOf(Steps{step})}, {"news", newsOfStep(m_street, next, step)}});
    }

    StreetPlan m_street;
    Haul m_best;
    StreetState m_state;
    Steps m_steps;
};

} // namespace
} // namespace puertas::halloween

std::unique_ptr<puertas::web::Table> puertas::web::streetTable(WireReader& request)
{
    auto street = request.next<halloween::StreetPlan>();
    auto table = std::make_unique<halloween::StreetTable>(std::move(street), request.next<halloween::Haul>());
    table->play(request.next<std::string>());
    return table;
}
