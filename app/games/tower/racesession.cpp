#include "app/games/tower/racesession.h"

#include "app/games/tower/racecontrols.h"
#include "app/games/tower/raceending.h"
#include "app/session/services.h"
#include "model/files/content.h"
#include "model/rules/tower/tick.h"

#include <QDir>

namespace puertas::tower {
namespace {

constexpr int countdownSeconds = 3;

/// The best run of each time trial is kept as a replay, to be its ghost.
QString bestRunPath(QString recordKey)
{
    return pathOf(Folder::Ghosts) + '/' + recordKey.replace('/', '-') + '.' + files::replaySuffix;
}

/// Null if there is none on this very deal.
std::shared_ptr<const Recording> loadBestRun(const Challenge& trial, const Setup& setup)
{
    const Result<Replay> replay = files::loadReplay(bestRunPath(recordKeyOf(trial, setup.tower)));
    const Recording* run = replay ? std::get_if<Recording>(&*replay) : nullptr;
    if (!run || essenceOf(run->setup.tower) != essenceOf(setup.tower))
        return nullptr;
    return std::make_shared<Recording>(Recording{setup, run->ticks, run->inputs});
}

} // namespace

SessionMaker RaceSession::catchUp(Attempt attempt, const IsCancelled& isCancelled)
{
    const auto& recording = std::get<Recording>(attempt.replay);
    Challenge& challenge = attempt.challenge;
    Match match = Match::of(challenge); // On these two, a recording has the last word.
    match.hasClues = recording.setup.hasClues;
    match.isTrial = recording.setup.isSolo;
    challenge.terms = match.toTerms(challenge.terms);

    CaughtUp caughtUp{{}, Bots(recording.setup, match.bots, challenge.seed), {}};
    // Bots watch a saved race again, so that they remember what they had seen. Their keys are on record.
    caughtUp.state = rerun(recording, [&](const RaceState& state) {
        caughtUp.bots.play(state, [](Player, Action) {});
        caughtUp.log.note(state);
        return !isCancelled();
    });
    caughtUp.log.note(caughtUp.state);

    if (const auto* ghost = challenge.ghostAs<Recording>()) // Less any ticks after its end.
        caughtUp.ghost = std::make_shared<Recording>(
            Recording{ghost->setup, rerun(*ghost, startOf(ghost->setup), ghost->ticks).tick, ghost->inputs});
    else if (match.isTrial)
        caughtUp.ghost = loadBestRun(challenge, recording.setup);
    if (match.isTrial)
        caughtUp.medals = medalsFor(recording.setup, isCancelled);
    return [attempt, caughtUp](Services& services) {
        return std::make_unique<RaceSession>(attempt, caughtUp, services);
    };
}

RaceSession::RaceSession(const Attempt& attempt, CaughtUp caughtUp, Services& services)
    : Session(attempt.challenge), m_match(Match::of(m_challenge)),
      m_race(std::get<Recording>(attempt.replay), std::move(caughtUp.state)),
      m_bots(std::move(caughtUp.bots)), m_log(std::move(caughtUp.log)), m_medals(caughtUp.medals),
      m_ghost(caughtUp.ghost), m_services(services), m_countdownTicks(countdownSeconds * ticksPerSecond)
{
    m_view = std::make_unique<RaceView>(m_race, ViewStyle{true, &services.bindings}, &m_match);
    m_view->showCountdown(countdownSeconds);
    if (m_ghost)
        m_view->showGhost(m_ghost);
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
    return !m_race.isOver() && hasBegun();
}

std::optional<Cell> RaceSession::spot() const
{
    const RacerState& racer = m_race.state().racers[m_match.solePerson().value_or(Mario)];
    return m_match.isTrial ? std::nullopt : std::optional(Cell{racer.x, racer.floor});
}

bool RaceSession::isOwnRun() const
{
    return Session::isOwnRun() && std::ranges::any_of(bothPlayers, [this](Player player) {
               return m_race.state().outcome == victoryOf(player) && !m_match.bots[player];
           });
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
        brief([this] {
            return m_match.isTrial ? tr("Llegá a la puerta dorada lo antes posible.")
                                   : tr("Gana quien entra primero en la puerta dorada.");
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
    m_challenge.terms = m_match.toTerms(m_challenge.terms);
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
        } else if (m_countdownTicks == 0 && control == controls.trick && m_race.state().hasTricks) {
            m_race.apply(*player, Action::Trick);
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
    m_view->showWins(m_match.series.after(outcome));

    const FinishedRace finished{m_challenge, m_race, m_log, m_ghost.get()};
    const Ending ending = m_match.isTrial ? trialEnding(finished, m_medals) : endingOf(finished);
    m_view->showRecap(m_log, ending.side);
    if (const auto best = m_services.progress.best(ending.recordKey);
        m_match.isTrial && isOwnRun() && (!best || ending.result.time < best->time)) {
        QDir().mkpath(pathOf(Folder::Ghosts));
        m_services.savedGames.saveAs(bestRunPath(ending.recordKey), m_race.recording());
    }
    emit m_view->narrated(ending.title);
    emit ended(ending);
}

} // namespace puertas::tower
