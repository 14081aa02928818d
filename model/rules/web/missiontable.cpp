#include "model/rules/core/overloaded.h"
#include "model/rules/snake/deal.h"
#include "model/rules/snake/history.h"
#include "model/rules/snake/sidegoal.h"
#include "model/rules/snake/solver/solver.h"
#include "model/rules/snake/stars.h"
#include "model/rules/snake/turn.h"
#include "model/rules/snake/way.h"
#include "model/rules/web/letters.h"
#include "model/rules/web/table.h"

namespace puertas::snake {
namespace {

using web::Json;

template <int Capacity>
Json listOf(const FewCells<Capacity>& cells)
{
    return Json::listUpTo(cells.size(), [&](int index) { return cells[index]; });
}

/// Of whatever moves, the guards apart.
Json placesIn(const Situation& now)
{
    return Json::objectOf({{"snake", now.snake},
                           {"metalGear", now.metalGear},
                           {"crates", listOf(now.crates)},
                           {"dogs", listOf(now.dogs)}});
}

/// Nothing for one that a view shows by itself.
std::optional<Json> newsOf(const Event& happening)
{
    const auto news = [](const char* kind, std::optional<Cell> at = {}) {
        return std::optional(Json::objectOf({{"kind", kind}, {"at", at}}));
    };
    return std::visit(Overloaded{[&](const event::Pushed&) { return news("push"); },
                                 [&](const event::Crawled& duct) { return news("duct", duct.to); },
                                 [&](const event::Planted& charge) { return news("plant", charge.cell); },
                                 [&](const event::PickedUp& find) {
                                     return news(find.piece == Piece::Key ? "key" : "c4", find.cell);
                                 },
                                 [&](const event::Blasted& blast) { return news("blast", blast.cell); },
                                 [](const auto&) { return std::optional<Json>(); }},
                      happening);
}

class MissionTable final : public web::Table {
public:
    MissionTable(const MapPlan& dealt, std::optional<SideGoal> sideGoal, std::optional<int> par,
                 const Moves& soFar)
        : m_history(BasicRecording<MapPlan>{dealt, soFar}), m_sideGoal(sideGoal), m_par(par)
    {
    }

    Json view() const override
    {
        const Situation& now = state().situation;
        static constexpr auto kindNames =
            namesOf<Actor::Kind>("snake", "guard", "metal-gear", "dog", "camera");
        const auto watcher = [](const Watcher& seer) {
            return Json::objectOf({{"kind", kindNames[seer.who.kind]}, {"at", seer.cell}});
        };
        return Json::objectOf({
            {"status", statusNames[now.status]},
            {"turn", state().turn},
            {"par", m_par},
            {"places", placesIn(now)},
            {"isHidden", field().isSnakeHidden()},
            {"guards", guards()},
            {"things", things()},
            {"fixtures", fixtures()},
            {"cameras", Json::listOf(board().props.cameras, std::bind_front(&MissionTable::camera, this))},
            {"charge", now.charge},
            {"keys", int(board().keys.size())},
            {"keysLeft", now.keysLeft.size()},
            {"c4", board().c4.empty() ? Json() : Json(int(now.c4))},
            {"armor", int(now.armor)},
            {"isExitOpen", now.isExitOpen()},
            {"isExitReinforced", board().exit.isReinforced},
            {"canPlant", now.canPlant()},
            {"mayBlast", field().mayBlast()},
            {"danger", dangerousCells(board(), state(), false)},
            {"scent", Json::listOf(smeltCells(field()), std::identity())},
            {"dangerIfPlanting",
             now.canPlant() ? dangerousCells(board(), state(), true) : std::vector<Cell>()},
            {"moves", Json::listOf(isOver() ? Moves() : Moves(allMoves.begin(), allMoves.end()),
                                   std::bind_front(&MissionTable::outlook, this))},
            {"watchers",
             Json::listOf(now.status == Status::Captured ? field().watchersOfSnake() : Watchers(), watcher)},
            {"grade", now.status == Status::Won ? grade() : Json()},
        });
    }

    std::string run() const override { return web::lettersOf(m_history.moves()); }

    Json play(std::string_view letters) override
    {
        std::vector<Json> news;
        for (const Move move : web::movesIn(letters)) {
            if (isOver())
                break;
            State next = state();
            for (const Event& event : playTurn(board(), next, move).events)
                if (const std::optional<Json> told = newsOf(event))
                    news.push_back(*told);
            m_history.append(move);
        }
        return news;
    }

    void undo() override { m_history.truncate(std::max(0, m_history.length() - 1)); }

    Json hint() const override
    {
        const std::optional<Hint> hint = hintAt(m_history, m_history.length());
        return hint ? Json::objectOf({{"back", hint->turnsBack}, {"letter", letterOf(hint->move)}}) : Json();
    }

    Json wayTo(Cell goal, char) const override
    {
        return Json::objectOf({{"letters", web::lettersOf(snake::wayTo(field(), goal))}});
    }

private:
    const Board& board() const { return m_history.board(); }
    const State& state() const { return m_history.last(); }
    Field field() const { return {board(), state().situation, state().guards}; }
    bool isOver() const { return state().situation.status != Status::Playing; }

    Json guards() const
    {
        const Guards planned = isOver() ? state().guards : planGuards(field(), state().turn + 1);
        return Json::listUpTo(std::ssize(planned), [&](int index) {
            const Cell at = state().guards[index].cell;
            const Cell next = planned[index].cell;
            return Json::objectOf({{"at", at},
                                   {"duty", dutyOf(board().laps[index].size())},
                                   {"way", at == next ? Json() : directionFrom(at, next)}});
        });
    }

    Json things() const
    {
        std::vector<Json> all;
        for (const std::vector<Cell>& cells : {board().cracks, {board().exit.cell}, board().keys, board().c4})
            for (const Cell cell : cells)
                if (const Piece piece = board().pieceAt(cell, state().situation);
                    !isTerrain(piece) || board().has(Board::Entity::CrackedWall, cell))
                    all.push_back(Json::objectOf({{"at", cell}, {"piece", char(piece)}}));
        return all;
    }

    Json fixtures() const
    {
        std::vector<Json> all;
        for (const auto [prop, cell, index] : board().props.all())
            if (prop != Prop::Crate && prop != Prop::Dog && prop != Prop::Camera)
                all.push_back(Json::objectOf({{"prop", prop},
                                              {"at", cell},
                                              {"circuit", index + 1},
                                              {"end", board().landingOf(cell)},
                                              {"isTaken", field().isTaken(cell)},
                                              {"isShut", field().hasClosedGateAt(cell)}}));
        return all;
    }

    Json camera(const Camera& camera) const
    {
        const int turns = state().situation.cameraTurns;
        const auto beam = [&](int turn) {
            const std::vector<Cell> line = field().lineOfSight(camera.cell, camera.lookAfter(turn));
            return Json::objectOf({{"way", camera.lookAfter(turn)}, {"length", int(line.size())}});
        };
        return Json::objectOf({{"at", camera.cell},
                               {"facing", camera.facingAfter(turns)},
                               {"now", beam(turns)},
                               {"next", beam(turns + 1)}});
    }

    Json outlook(Move move) const
    {
        State next = state();
        const std::optional<Refusal> refusal = playTurnQuietly(board(), next, move);
        return Json::objectOf({{"letter", letterOf(move)},
                               {"to", move.targetFrom(state().situation.snake)},
                               {"refusal", refusal ? refusalNames[*refusal] : Json()},
                               {"isDeadly", next.situation.status == Status::Captured},
                               {"places", placesIn(next.situation)}});
    }

    Json grade() const
    {
        const int turns = state().turn;
        const int par = parAfter(turns, m_par);
        return Json::objectOf(
            {{"par", par},
             {"stars", starsFor(turns, par, false)},
             {"starsIfHinted", starsFor(turns, par, true)},
             {"turnsForThreeStars", turnsForThreeStars(par)},
             {"meetsSideGoal", m_sideGoal && meets(board(), m_history.moves(), *m_sideGoal)}});
    }

    History m_history;
    std::optional<SideGoal> m_sideGoal;
    std::optional<int> m_par;
};

} // namespace
} // namespace puertas::snake

std::unique_ptr<puertas::web::Table> puertas::web::missionTable(WireReader& request)
{
    const auto map = request.next<snake::MapPlan>();
    const auto sideGoal = request.next<std::optional<snake::SideGoal>>();
    const auto seed = request.next<Seed>();
    const auto par = request.next<std::optional<int>>();
    return std::make_unique<snake::MissionTable>(*dealPlan(map, seed), sideGoal, par,
                                                 movesIn(request.next<std::string>()));
}
