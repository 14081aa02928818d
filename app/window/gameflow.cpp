#include "app/window/gameflow.h"

#include "app/session/gamemodule.h"
#include "app/session/plan.h"
#include "app/session/replayscreen.h"
#include "app/session/services.h"
#include "model/packs/collection.h"
#include "model/rules/core/overloaded.h"

namespace puertas {
namespace {

Attempt borrowed(const Replay& run, const std::optional<Level>& level = {})
{
    Attempt attempt = attemptIn({run, {}});
    if (level)
        attempt.challenge.source = *level;
    attempt.challenge.help.isBorrowed = true;
    return attempt;
}

} // namespace

void GameFlow::play(const Challenge& challenge, const Visit& visit)
{
    deal(challenge, visit, nullptr);
}

void GameFlow::play(const CampaignLevel& level, const Visit& visit)
{
    deal(level, visit, nullptr);
}

void GameFlow::deal(const CampaignLevel& level, const Visit& visit, const QPointer<GameScreen>& replaced)
{
    if (const std::optional<Failure> errors = whyUnplayable(level.entry().level()))
        return emit failed(tr("Este nivel no se puede jugar todavía. Podés arreglarlo en el editor."),
                           errors->message);
    emit campaignLevelBegan(level);
    deal(m_services.challengeOn(level), visit, replaced);
}

void GameFlow::deal(const Challenge& challenge, const Visit& visit, const QPointer<GameScreen>& replaced)
{
    const auto work = [challenge](const IsCancelled& isCancelled) -> Result<SessionMaker> {
        const GameModule& module = moduleOf(challenge.game);
        const Result<Replay> start = module.deal(challenge, isCancelled);
        if (!start)
            return start.failure();
        return module.catchUp({challenge, *start}, isCancelled);
    };
    m_screens.prepare(work,
                      [this, game = challenge.game, visit, replaced](const Result<SessionMaker>& maker) {
                          if (!maker)
                              return emit failed(tr("No se pudo armar la partida."), maker.failure().message);
                          if (replaced)
                              replaced->giveUp();
                          showGame(game, *maker, visit).save(); // A series is under way from the start.
                      });
}

void GameFlow::playFrom(const Replay& soFar, const Visit& visit)
{
    playOn({borrowed(soFar), visit});
}

void GameFlow::continueGame(const SavedGames::Entry& entry, const WayBack& back)
{
    struct Resumed {
        Game game;
        SessionMaker makeSession;
        std::optional<CampaignLevel> replacement;
    };
    const auto reading = m_services.savedGames.read(entry.path);
    const auto resume = [reading](const IsCancelled& isCancelled) -> Result<Resumed> {
        const Result<SavedGame>& saved = reading.get();
        if (!saved)
            return saved.failure();
        const Attempt attempt = attemptIn(*saved);
        const Game game = attempt.challenge.game;
        return Resumed{game, moduleOf(game).catchUp(attempt, isCancelled), replacementFor(attempt.challenge)};
    };
    m_screens.prepare(resume, [this, entry, reading, back](const Result<Resumed>& ready) {
        if (!ready) {
            m_services.savedGames.setAsideIfDamaged(entry.path, ready.failure());
            return back();
        }
        GameScreen& screen = showGame(ready->game, ready->makeSession, {back},
                                      m_services.savedGames.slotOf(entry.path, *reading.get()));
        if (ready->replacement)
            screen.offerReplacement(*ready->replacement);
    });
}

GameScreen& GameFlow::showGame(Game game, const SessionMaker& makeSession, const Visit& visit,
                               const SavedGames::SlotPtr& slot)
{
    auto* screen =
        m_screens.present<GameScreen>(visit.wayOut, game, makeSession, visit.purpose, slot, m_services);
    m_screens.tell(visit.remark);
    screen->offerToKeep(visit.offersToKeep);

    const auto rest = std::make_shared<Visit>(visit);
    rest->remark.clear();
    connect(screen, &GameScreen::nextStepChosen, this,
            [this, screen, rest](const NextStep& step) { take(step, *screen, *rest); });
    connect(screen, &GameScreen::codeRequested, this, &GameFlow::codeRequested);
    connect(screen, &GameScreen::editRequested, this, &GameFlow::editRequested);
    connect(screen, &GameScreen::keepRequested, this, [this, screen, rest] {
        rest->offersToKeep = !keep(*screen->session().challenge().drawnLevel());
        screen->offerToKeep(rest->offersToKeep);
    });
    connect(screen, &GameScreen::replayRequested, this,
            [this, screen, rest] { watch(detourFrom(*screen, *rest)); });
    return *screen;
}

void GameFlow::take(const NextStep& step, GameScreen& from, const Visit& visit)
{
    const auto watchAndReturn = [&](Attempt shown) {
        m_services.referee.countHints(shown.challenge);
        watch({shown, visit, detourFrom(from, visit).afterWatching, {}, false});
    };
    std::visit(Overloaded{[&](const CampaignPtr& campaign) { emit campaignEnded(campaign, visit); },
                          [&](const Challenge& next) { deal(next, visit, &from); },
                          [&](const CampaignLevel& next) { deal(next, visit, &from); }, watchAndReturn},
               step);
}

/// A game that has ended shows its ending as soon as it is resumed.
GameFlow::Detour GameFlow::detourFrom(const GameScreen& ended, const Visit& visit)
{
    Detour detour{ended.session().attempt(), visit, {}, ended.slot(), ended.session().isOwnRun()};
    detour.afterWatching = [this, back = std::make_shared<const Detour>(detour)] { playOn(*back); };
    return detour;
}

void GameFlow::playOn(Detour detour)
{
    const DetourPtr shared = std::make_shared<Detour>(std::move(detour));
    const Game game = shared->attempt.challenge.game;
    m_screens.prepare(
        [shared, game](const IsCancelled& isCancelled) {
            return moduleOf(game).catchUp(shared->attempt, isCancelled);
        },
        [this, shared, game](const SessionMaker& maker) {
            showGame(game, maker, shared->visit, shared->slot);
        });
}

void GameFlow::watch(const Replay& replay, const std::optional<Level>& level, const WayBack& back)
{
    watch({borrowed(replay, level), {back}, back});
}

void GameFlow::watch(Detour detour)
{
    const DetourPtr watched = std::make_shared<Detour>(std::move(detour));
    const GameModule& module = moduleOf(watched->attempt.challenge.game);
    const auto load = [watched, &module](const IsCancelled& isCancelled) {
        return module.load(watched->attempt.replay, isCancelled);
    };
    m_screens.prepare(load, [this, watched, &module](const PlaybackMaker& makePlayback) {
        m_watched = watched;
        auto* screen = m_screens.present<ReplayScreen>(watched->afterWatching, module,
                                                       watched->attempt.replay, makePlayback, m_services);
        connect(screen, &ReplayScreen::saveRequested, this, &GameFlow::saveReplayRequested);
        connect(screen, &ReplayScreen::takenOver, this, [this, watched, screen](const Replay& soFar) {
            Detour rest = *watched;
            rest.attempt.replay = soFar;
            // At its very start, there is nothing of the run to borrow.
            rest.attempt.challenge.help.isBorrowed &= screen->playback().position() > 0;
            playOn(std::move(rest));
        });
    });
}

std::optional<GameFlow::Showing> GameFlow::showing() const
{
    if (const auto* game = m_screens.current<GameScreen>()) {
        const bool hasRun = game->hasEnded() && game->session().isOwnRun();
        return Showing{game->session().attempt(), hasRun,
                       hasRun && game->purpose() == GameScreen::Purpose::PlayTest};
    }
    if (const DetourPtr watched = m_watched.lock(); watched && m_screens.current<ReplayScreen>())
        return Showing{watched->attempt, watched->hasRunToShare};
    return std::nullopt;
}

bool GameFlow::keep(const Level& level)
{
    const Result<QString> path = packs::keepLevel(level);
    if (path)
        m_screens.tell(tr("Quedó en tus niveles."));
    else
        emit failed(tr("No se pudo guardar."), path.failure().message);
    return bool(path);
}

} // namespace puertas
