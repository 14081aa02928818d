#include "app/games/tower/racesession.h"

#include "app/games/tower/bestruns.h"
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
    RaceSession::CaughtUp caughtUp{{}, Bots(recording.setup, m_match.bots, m_match.seed), {}};
    // Bots watch a saved race again, so that they remember what they had seen. Their keys are on record.
    caughtUp.state = rerun(recording, [&](const RaceState& state) {
        caughtUp.bots.play(state, [](Player, Action) {});
        caughtUp.log.note(state);
        return !isCancelled();
    });
    caughtUp.log.note(caughtUp.state);

    Match match = m_match;
    if (match.isTrial) {
        caughtUp.medals = medalsFor(recording.setup, isCancelled);
        match.ghost = match.ghost ? match.ghost : loadBestRun(match, recording.setup);
    }
    return [match, recording, caughtUp](Services& services) {
        return std::make_unique<RaceSession>(match, recording, caughtUp, services);
    };
}

RaceSession::RaceSession(Match match, const Recording& soFar, CaughtUp caughtUp, Services& services)
    : m_match(std::move(match)), m_race(soFar, std::move(caughtUp.state)), m_bots(std::move(caughtUp.bots)),
      m_log(std::move(caughtUp.log)), m_medals(caughtUp.medals), m_services(services),
      m_countdownTicks(countdownSeconds * ticksPerSecond)
{

    m_view = std::make_unique<RaceView>(m_race, ViewStyle{true, &services.bindings}, &m_match);
    m_view->showCountdown(countdownSeconds);
    if (m_match.isTrial)
        m_view->showMedals(m_medals);
    connect(&m_race, &Race::ticked, this, [this] { m_log.note(m_race.state()); });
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
            return m_match.briefing().isEmpty()
                       ? (m_match.isTrial ? tr("Llegá a la puerta dorada lo antes posible.")
                                          : tr("Gana quien entra primero en la puerta dorada."))
                       : m_match.briefing();
        });
    m_clock.setRunning(running);
}

std::optional<Player> RaceSession::personUsing(Player keys) const
{
    return m_match.bots[keys] || m_match.isTrial ? m_match.solePerson() : keys;
}

void RaceSession::welcome(Player keys)
{
    m_haveKeysMoved[keys] = true;
    if (!m_haveKeysMoved[opponentOf(keys)] || !m_match.isOpenToJoin() || m_race.isOver())
        return;

    const Player newcomer = opponentOf(*m_match.solePerson());
    m_match.bots[newcomer].reset();
    m_bots.dismiss(newcomer);
    m_view->showJoined(newcomer);
    if (keys != newcomer) // It was the newcomer's keys that had been moving the other.
        std::swap(m_heldWays[Mario], m_heldWays[Luigi]);
    for (const Player player : bothPlayers)
        steer(player);
}

void RaceSession::press(Control control)
{
    for (const Player keys : bothPlayers) {
        const PlayerControls& controls = playerControls[keys];
        if (control == controls.left || control == controls.right || control == controls.enter)
            welcome(keys);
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
    m_view->showRecap(m_log);
    const Ending ending =
        m_match.isTrial ? trialEnding(m_race, m_match, m_log, m_medals) : endingOf(m_race, m_match, m_log);
    if (const auto best = m_services.progress.best(ending.recordKey);
        m_match.isTrial && (!best || ending.result.time < best->time))
        keepBestRun(m_match, m_race.recording(), m_services.savedGames);
    emit m_view->narrated(ending.title);
    emit ended(ending);
}

} // namespace puertas::tower
