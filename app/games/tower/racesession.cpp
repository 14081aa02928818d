#include "app/games/tower/racesession.h"

#include "app/games/tower/racecontrols.h"
#include "app/games/tower/raceending.h"
#include "app/session/services.h"
#include "model/tower/rerun.h"

namespace puertas::tower {
namespace {

constexpr int countdownSeconds = 3;

} // namespace

SessionMaker RaceRequest::catchUp(const Replay& soFar, const IsCancelled& isCancelled) const
{
    const auto& recording = std::get<Recording>(soFar);
    Bots bots(recording.setup.tower, m_match.bots, m_match.seed);
    // Bots watch a saved race again, so that they remember what they had seen. Their keys are on record.
    const RaceState end = rerun(recording, [&](const RaceState& state) {
        bots.play(state, [](Player, Action) {});
        return !isCancelled();
    });
    return [match = m_match, recording, end, bots](Services& services) {
        return std::make_unique<RaceSession>(match, recording, end, bots, services);
    };
}

RaceSession::RaceSession(Match match, const Recording& soFar, RaceState state, Bots bots, Services& services)
    : m_match(std::move(match)), m_race(soFar, std::move(state)), m_bots(std::move(bots)),
      m_countdownTicks(countdownSeconds * ticksPerSecond)
{

    m_view = std::make_unique<RaceView>(m_race, ViewStyle{true, &services.bindings}, &m_match);
    m_view->showCountdown(countdownSeconds);
    connect(&m_race, &Race::ticked, this, &Session::progressed);
    connect(&m_race, &Race::ended, this, &RaceSession::finish);

    const auto setPace = [this, &services] {
        m_clock.setRate(ticksPerSecond * services.settings.value(Settings::towerSpeed) / 100.0);
    };
    connect(&services.settings, &Settings::changed, this, setPace);
    setPace();
}

bool RaceSession::isUnderWay() const
{
    return !m_race.isOver() && (m_race.state().tick > 0 || m_match.wins[Mario] + m_match.wins[Luigi] > 0);
}

std::optional<std::pair<Control, Text>> RaceSession::tip() const
{
    if (m_match.tip().isEmpty())
        return std::nullopt;
    return std::pair(Control::TowerTip, [this] { return m_match.tip(); });
}

void RaceSession::setRunning(bool running)
{
    if (m_race.isOver()) {
        if (running)
            finish(*m_race.state().outcome);
        return;
    }
    for (const Player player : bothPlayers) {
        m_heldWays[player].clear();
        steer(player);
    }
    if (running)
        emit m_view->narrated([this] {
            return m_match.briefing().isEmpty() ? tr("Gana quien entra primero en la puerta dorada.")
                                                : m_match.briefing();
        });
    m_clock.setRunning(running);
}

std::optional<Player> RaceSession::personUsing(Player keys) const
{
    return m_match.bots[keys] ? m_match.solePerson() : keys;
}

void RaceSession::press(Control control)
{
    for (const Player keys : bothPlayers) {
        const PlayerControls& controls = playerControls[keys];
        const auto player = personUsing(keys);
        if (!player)
            continue;
        if (control == controls.left || control == controls.right) {
            m_heldWays[*player].push_back(control == controls.left ? Action::Left : Action::Right);
            steer(*player);
        } else if (m_countdownTicks == 0 && (control == controls.enter || control == controls.item)) {
            m_race.apply(*player, control == controls.enter ? Action::Enter : Action::UseItem);
        }
    }
    if (m_countdownTicks == 0)
        m_clock.hurry();
}

void RaceSession::release(Control control)
{
    for (const Player keys : bothPlayers) {
        const PlayerControls& controls = playerControls[keys];
        if (const auto player = personUsing(keys);
            player && (control == controls.left || control == controls.right)) {
            std::erase(m_heldWays[*player], control == controls.left ? Action::Left : Action::Right);
            steer(*player);
        }
    }
}

void RaceSession::steer(Player player)
{
    if (m_match.bots[player] || (m_countdownTicks > 0 && !m_heldWays[player].empty()))
        return;
    const Action way = m_heldWays[player].empty() ? Action::Stop : m_heldWays[player].back();
    const int held = m_race.state().racers[player].intent.held;
    if (way != (held == 0 ? Action::Stop : held < 0 ? Action::Left : Action::Right))
        m_race.apply(player, way);
}

void RaceSession::tick()
{
    if (m_countdownTicks > 0) {
        if (m_countdownTicks % ticksPerSecond == 0) {
            m_view->showCountdown(m_countdownTicks / ticksPerSecond);
            emit m_view->sounded(Sound::Countdown);
        }
        if (--m_countdownTicks > 0)
            return;
        m_view->showCountdown(0);
        emit m_view->sounded(Sound::Go);
        for (const Player player : bothPlayers)
            steer(player);
    }
    m_bots.play(m_race.state(), std::bind_front(&Race::apply, &m_race));
    m_race.tick();
}

void RaceSession::finish(Outcome outcome)
{
    m_clock.setRunning(false);
    m_view->showCountdown(0);
    m_view->showWins(m_match.after(outcome));
    const Ending ending = endingOf(m_race, m_match);
    emit m_view->narrated(ending.title);
    emit ended(ending);
}

} // namespace puertas::tower
