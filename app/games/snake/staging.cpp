#include "app/games/snake/staging.h"

namespace puertas::snake {

Staging::Staging(const Mission& mission) : m_mission(mission), m_outcome(mission.state())
{
    connect(&mission, &Mission::turnBegan, this, &Staging::begin);
    connect(&mission, &Mission::turnEnded, this, &Staging::wait);
    connect(&mission, &Mission::seekBegan, this, &Staging::finish);
    connect(&mission, &Mission::changed, this, [this] {
        if (m_beat != Beat::Result) // A turn has begun.
            return;
        begin(m_mission.state());
        finish();
    });
    connect(&m_clock, &Tween::finished, this, [this] {
        advance();
        wait();
    });
}

void Staging::at(Beat beat, std::function<void()> act)
{
    if (beat <= m_beat)
        act();
    else
        m_pending.emplace(beat, std::move(act));
    m_setsOff |= beat == Beat::SetOff;
}

void Staging::follow(const std::vector<Beat>& beats, const QObject* owner, const std::function<void()>& show)
{
    show();
    connect(this, &Staging::reached, owner, [=](Beat beat) {
        if (std::ranges::count(beats, beat) > 0)
            show();
    });
}

void Staging::begin(const State& midway)
{
    finish();
    m_doesSnakeMovePlates = std::ranges::any_of(board().props.circuits, [&](const Circuit& circuit) {
        return std::ranges::any_of(circuit.plates, [&](Cell plate) {
            return fieldOf(midway).isTaken(plate) != fieldOf(m_outcome).isTaken(plate);
        });
    });
    m_setsOff = m_doesSnakeMovePlates;
    m_midway = midway;
    m_outcome = m_mission.state();

    emit reached(m_beat = Beat::Snake);
}

void Staging::advance()
{
    emit reached(m_beat = Beat(int(m_beat) + 1));
    while (m_pending.contains(m_beat))
        m_pending.extract(m_pending.begin()).mapped()();
}

void Staging::wait()
{
    if (m_beat == Beat::SetOff && !m_setsOff)
        advance();
    if (m_beat != Beat::Result)
        m_clock.run(m_beat == Beat::SetOff ? 170 : 120, {});
}

void Staging::finish()
{
    m_clock.stop();
    while (m_beat != Beat::Result)
        advance();
}

} // namespace puertas::snake
