#include "resources/drawing/footage.h"

#include "model/halloween/outing.h"
#include "model/rules/core/overloaded.h"
#include "model/rules/halloween/classic.h"
#include "model/rules/snake/history.h"
#include "model/rules/snake/turn.h"
#include "model/rules/tower/tick.h"
#include "resources/drawing/ink.h"
#include "resources/drawing/mappainting.h"
#include "resources/drawing/proppainting.h"
#include "resources/drawing/sprites.h"
#include "resources/drawing/streetgeometry.h"
#include "resources/drawing/streetpainting.h"
#include "resources/drawing/towerpainting.h"

#include <QPainter>
#include <QtMath>

namespace puertas {
namespace {

constexpr int framesPerTurn = 3;

/// Where someone is part-way through a step. One longer than a stride, as through a duct, is a jump.
QPointF partWay(QPointF from, QPointF to, qreal position, qreal stride)
{
    const qreal share = std::min(1.0, 1.5 * (position - qCeil(position) + 1));
    return (to - from).manhattanLength() > stride ? to : from + (to - from) * share;
}

void paintMission(QPainter& painter, const snake::Board& board, const snake::State& before,
                  const snake::State& after, qreal position)
{
    using namespace snake;
    const Situation& now = after.situation;
    const Field field{board, now, after.guards};
    for (const std::vector<Cell>& cells : {board.keys, board.c4, board.cracks, {board.exit.cell}})
        for (const Cell cell : cells)
            if (const QString sprite = spriteAt(cell, board, now); !sprite.isEmpty())
                sprites::draw(painter, sprite, rectOf(cell));
    if (now.charge)
        sprites::draw(painter, "c4-armed.png", rectOf(*now.charge));
    for (const Cell cell : dangerousCells(board, after, false))
        sprites::draw(painter, "danger.png", rectOf(cell));
    paintBeams(painter, field);
    paintProps(painter, field, boundsOf(board.tiles));

    const auto paintWalker = [&](const QString& sprite, Cell from, Cell to) {
        sprites::draw(painter, sprite,
                      partWay(rectOf(from).topLeft(), rectOf(to).topLeft(), position, tileSize));
    };
    for (std::size_t guard = 0; guard < after.guards.size(); ++guard)
        paintWalker(imageOf(dutyOf(board.laps[guard].size())), before.guards[guard].cell,
                    after.guards[guard].cell);
    if (now.metalGear)
        paintWalker(spriteOf(Piece::MetalGear), *before.situation.metalGear, *now.metalGear);
    paintWalker(field.isSnakeHidden() ? "locker-taken.png" : spriteOfSnake(now.status),
                field.isSnakeHidden() ? now.snake : before.situation.snake, now.snake);
    if (now.armor < before.situation.armor || now.cracksLeft != before.situation.cracksLeft)
        sprites::draw(painter, "blast.png",
                      rectOf(now.armor < before.situation.armor ? before.situation.nextBlast() : now.snake));
    if (now.status == Status::Captured)
        for (const Watcher& watcher : field.watchersOfSnake())
            paintAlert(painter, watcher.cell);
}

Footage footageOfMission(const snake::Recording& mission)
{
    const snake::History history(mission);
    QPolygonF track;
    for (const Cell cell : trackOf(history.board(), history.moves()))
        track << snake::rectOf(cell).center();
    const auto paint = [history](QPainter& painter, qreal position) {
        const int turn = qCeil(position);
        paintMission(painter, history.board(), history.stateAt(std::max(0, turn - 1)), history.stateAt(turn),
                     position);
    };
    return {mission.map, history.length(), framesPerTurn, paint, {track}};
}

std::vector<halloween::StreetState> statesOfClassic(const halloween::Recording& night)
{
    using namespace halloween;
    const StreetPlan street = classic::street();
    std::vector states{StreetState(street)};
    KidId walker = KidId::Rolo;
    for (const Input& input : night.inputs) {
        StreetState state = states.back();
        std::visit(Overloaded{[&](KidId kid) { walker = kid; },
                              [&](Dress dress) { state.worn[dress.who] = dress.costume; },
                              [&](Direction direction) {
                                  if (!obstructionOf(street, state.cellOf(walker), {walker, direction}))
                                      classic::walk(street, state, {walker, direction});
                              }},
                   input);
        if (state != states.back() && !states.back().isOver())
            states.push_back(state);
    }
    return states;
}

Footage footageOfNight(const halloween::Recording& night)
{
    using namespace halloween;
    const Street street = night.street.value_or(Street{classic::street()});
    std::vector<StreetState> states;
    std::vector<QPolygonF> route;
    if (night.street) {
        const Outing outing(night);
        for (int position = 0; position <= outing.length(); ++position)
            states.push_back(outing.stateAt(position));
        for (const KidId walker : {KidId::Rolo, KidId::Tito})
            std::ranges::copy(linesOf(street, walker, states.front().cellOf(walker), outing.steps()),
                              std::back_inserter(route));
    } else {
        states = statesOfClassic(night);
    }
    const auto paint = [street, states](QPainter& painter, qreal position) {
        const StreetState& now = states[qCeil(position)];
        const StreetState& before = states[std::max(0, qCeil(position) - 1)];
        paintMoon(painter, boundsOf(street), 1 - qreal(now.stepsLeft) / street.steps);
        for (int index = 0; const HouseSpec& house : street.houses) {
            paintHouse(painter, street, index, now.houses[index]);
            const bool isOpen = now.houses[index] != before.houses[index];
            sprites::draw(painter, isOpen ? "house-doorway.png" : "house-door.png", doorwayOf(house));
            if (isOpen)
                sprites::draw(painter, imageOf(house.rota[before.houses[index].turn]), doorwayOf(house));
            paintSign(painter, house, now.houses[index++], now.worn);
        }
        paintFurniture(painter, street);
        for (const KidId kid : {KidId::Juanita, KidId::Tito, KidId::Rolo})
            paintKid(painter, Dress::of(kid, now.worn),
                     partWay(feetOf(street, kid, before.cellOf(kid, street)),
                             feetOf(street, kid, now.cellOf(kid, street)), position, paving.width()));
    };
    return {street, int(states.size()) - 1, framesPerTurn, paint, route};
}

void paintRace(QPainter& painter, const tower::Setup& setup, const tower::RaceState& race)
{
    using namespace tower;
    const Tower& tower = setup.tower;
    for (const DoorRef ref : tower.allDoors()) {
        paintTorch(painter, tower, ref, lookOf(tower), race.enteredOn(ref.floor)[ref.door], race.pulled);
        const auto isAt = [&](const RacerState& racer) { return racer.floor == ref.floor; };
        if (std::ranges::any_of(race.racers, [&](const RacerState& racer) {
                return isAt(racer) && racer.trip && racer.trip->door == ref.door;
            }))
            continue;
        paintLeaf(painter, tower, ref, lookOf(tower),
                  std::ranges::any_of(race.racers, [&](const RacerState& racer) {
                      return isAt(racer) && racer.revealed[ref.door];
                  }));
        for (const Player player : bothPlayers)
            if (race.tried[player][ref.floor][ref.door])
                paintChalk(painter, tower, ref, lookOf(tower), player, race.pulled);
        if (!race.emptied[ref.floor][ref.door])
            paintKey(painter, tower, ref);
        if (race.ticksShut(ref) > 0)
            sprites::draw(painter, spriteOf(Trick::Slam), doorRect(tower, ref));
    }
    for (int floor = 1; floor <= tower.lastFloor(); ++floor)
        paintLever(painter, tower, floor, race.pulled[floor - 1]);
    for (const Player player : setup.players()) {
        const RacerState& racer = race.racers[player];
        const QPointF feet = feetOf(tower, race, player);
        paintRacer(painter, tower, player, race.outcome ? Facing::Front : racer.facing, feet);
        if (race.isDazed(player))
            sprites::draw(painter, "dazed.png", feet - QPointF(32, 116));
        if (racer.keys > 0)
            sprites::draw(painter, "tower-key.png", feet + QPointF(14, -44));
        for (const Item item : itemNames.values())
            if (race.isUnder(item, player))
                sprites::draw(painter, spriteOf(item), feet + QPointF(20, -116));
    }
}

Footage footageOfRace(tower::Recording race)
{
    using namespace tower;
    race.setup.tower.rules.clues = race.setup.hasClues;
    std::vector<QPolygonF> route(race.setup.players().size());
    const auto follow = [&](const RaceState& state) {
        for (const Player player : race.setup.players())
            if (const QPointF at =
                    standingPoint(race.setup.tower, state.racers[player].floor, state.racers[player].x) -
                    QPointF(0, 40);
                !route[player].endsWith(at))
                route[player] << at;
        return true;
    };
    const RaceState last = rerun(race, follow);
    const auto paint = [race, state = startOf(race.setup)](QPainter& painter, qreal position) mutable {
        state = rerun(race, state, qRound(position));
        paintRace(painter, race.setup, state);
    };
    return {race.setup.tower, last.tick, 100.0 / Footage::frameTime / ticksPerSecond, paint, route};
}

} // namespace

Footage footageOf(const Replay& replay)
{
    return std::visit(Overloaded{[](const snake::Recording& mission) { return footageOfMission(mission); },
                                 [](const halloween::Recording& night) { return footageOfNight(night); },
                                 [](const tower::Recording& race) { return footageOfRace(race); }},
                      replay);
}

void paintRoute(QPainter& painter, const std::vector<QPolygonF>& route)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPolygonF& line : route) {
        if (line.size() < 2)
            continue;
        const QLineF last(line.last(), line[line.size() - 2]);
        const QPolygonF head({line.last() + QLineF::fromPolar(22, last.angle() - 35).p2(), line.last(),
                              line.last() + QLineF::fromPolar(22, last.angle() + 35).p2()});
        for (const auto& [color, width] : {std::pair(inkColor, 12), {QColor(0xff, 0xd2, 0x3f), 6}}) {
            painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(line);
            painter.drawPolyline(head);
        }
    }
}

} // namespace puertas
