#include "model/snake/mission.h"

#include "model/rules/core/overloaded.h"

namespace puertas::snake {

Mission::Mission(Map dealt, History history)
    : m_map(std::move(dealt)), m_history(std::move(history)), m_state(board().start),
      m_snake(m_state.situation.snake, int(board().keys.size()))
{
    const State& start = board().start;
    for (std::size_t i = 0; i < start.guards.size(); ++i)
        m_guards.push_back(
            std::make_unique<Guard>(int(i), start.guards[i].cell, dutyOf(board().laps[i].size())));
    for (int number = 0; number < start.situation.dogs.size(); ++number)
        m_dogs.push_back(std::make_unique<Dog>(number, start.situation.dogs[number]));
    if (start.situation.metalGear)
        m_metalGear = std::make_unique<MetalGear>(*start.situation.metalGear, start.situation.armor);
    settle();
}

Recording Mission::recording() const
{
    const Moves& moves = m_history.moves();
    return {m_map, {moves.begin(), moves.begin() + m_state.turn}};
}

void Mission::play(Move move)
{
    if (status() != Status::Playing)
        return;
    const State before = m_state;
    const Turn turn = playTurn(board(), m_state, move);
    if (turn.refusal) {
        emit refused(*turn.refusal, move.targetFrom(m_snake.position()));
        return;
    }
    m_history.truncate(m_state.turn - 1);
    m_history.append(move);
    announce(before, move, turn.events);
}

void Mission::undo()
{
    if (canUndo())
        seek(m_state.turn - 1);
}

void Mission::redo()
{
    if (!canRedo())
        return;
    const State before = m_state;
    const Move move = m_history.moves()[m_state.turn];
    announce(before, move, playTurn(board(), m_state, move).events);
}

void Mission::seek(int turn)
{
    emit seekBegan();
    m_state = m_history.stateAt(std::clamp(turn, 0, m_history.length()));
    if (m_metalGear && m_metalGear->armor() > 0 && !m_state.situation.metalGear)
        m_metalGear->goTo(whereMetalGearFell());
    settle();
}

Character& Mission::characterOf(Actor actor)
{
    switch (actor.kind) {
    case Actor::Kind::Guard: return *m_guards[actor.number];
    case Actor::Kind::MetalGear: return *m_metalGear;
    case Actor::Kind::Dog: return *m_dogs[actor.number];
    case Actor::Kind::Camera:
    case Actor::Kind::Snake: break;
    }
    return m_snake;
}

/// The steps come first, so that whoever hears of the rest finds everyone in place.
void Mission::announce(const State& before, Move move, const Events& events)
{
    emit turnBegan(
        {m_state.turn, afterSnakeMoves(board(), before.situation, before.guards, move), before.guards});
    for (const Event& event : events)
        if (const auto* step = std::get_if<event::Stepped>(&event))
            characterOf(step->who).step(step->direction);
    const std::vector<Cell> closedBefore = m_closedGates;
    settle();
    if (m_closedGates != closedBefore)
        emit gatesMoved(int(m_closedGates.size()));
    const auto hasTurned = [turn = m_state.turn](const Camera& camera) {
        return camera.lookAfter(turn) != camera.lookAfter(turn - 1);
    };
    if (std::ranges::any_of(board().props.cameras, hasTurned))
        emit camerasTurned();
    for (const Event& event : events)
        announce(event);
    emit turnEnded();
}

void Mission::announce(const Event& event)
{
    std::visit(Overloaded{
                   [this](const event::Stepped& step) {
                       if (step.who.kind == Actor::Kind::Snake && field().isSnakeHidden())
                           emit hid();
                   },
                   [this](const event::Pushed& push) { emit pushed(push.crate); },
                   [this](const event::Crawled& duct) { emit crawled(duct.from, duct.to); },
                   [this](const event::Planted& charge) { emit planted(charge.cell); },
                   [this](const event::PickedUp& find) { emit pickedUp(find.piece, find.cell); },
                   [this](const event::Blasted& blast) {
                       if (blast.cell == m_snake.position())
                           emit blasted(blast.cell);
                       else
                           emit metalGearHit(m_state.situation.armor);
                   },
                   [this](const event::Seen& sighting) {
                       emit seen(sighting.by);
                       emit ended(Status::Captured);
                   },
                   [this](const event::Escaped&) { emit ended(Status::Won); },
               },
               event);
}

std::vector<Cell> Mission::closedGates() const
{
    std::vector<Cell> closed;
    for (const Circuit& circuit : board().props.circuits)
        std::ranges::copy_if(circuit.gates, std::back_inserter(closed),
                             std::bind_front(&Field::hasClosedGateAt, field()));
    return closed;
}

Cell Mission::whereMetalGearFell() const
{
    int alive = 0;
    for (int gone = m_state.turn; gone - alive > 1;) {
        const int middle = (alive + gone) / 2;
        (m_history.stateAt(middle).situation.metalGear ? alive : gone) = middle;
    }
    return m_history.stateAt(alive).situation.nextBlast();
}

void Mission::settle()
{
    m_closedGates = closedGates();
    m_snake.catchUp(m_state);
    const Guards next = status() == Status::Playing ? planGuards(field(), m_state.turn + 1) : m_state.guards;
    for (std::size_t i = 0; i < m_guards.size(); ++i) {
        m_guards[i]->catchUp(m_state);
        m_guards[i]->setNextCell(next[i].cell);
    }
    for (const auto& dog : m_dogs)
        dog->catchUp(m_state);
    if (m_metalGear)
        m_metalGear->catchUp(m_state);
    emit changed();
}

} // namespace puertas::snake
