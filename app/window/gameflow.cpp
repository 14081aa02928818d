#include "app/window/gameflow.h"

#include "app/session/gamemodule.h"
#include "app/session/hats.h"
#include "app/session/plan.h"
#include "app/session/replayscreen.h"
#include "app/session/services.h"
#include "app/window/library/storyscreen.h"
#include "app/window/menus/boastscreen.h"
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

const Campaign* campaignBehind(const Challenge& challenge)
{
    return challenge.campaignLevel() ? challenge.campaignLevel()->campaign.get() : nullptr;
}

} // namespace

Art GameFlow::artOf(const Campaign* campaign, const Visit& visit) const
{
    const bool isPlay = visit.purpose == GameScreen::Purpose::Play;
    const Hat* hat = isPlay ? wornHat(m_services.settings, m_services.progress) : nullptr;
    return {campaign ? campaign->pack().skin : visit.skin, isPlay, hat ? hat->sprite : QString()};
}

void GameFlow::tellStory(const CampaignLevel& level, const std::vector<Dialogue>& scenes, const Visit& visit,
                         const WayBack& then)
{
    if (scenes.empty())
        then();
    else
        m_screens.present<StoryScreen>(then, m_services.progress.journeyOf(level.campaign), level.index,
                                       scenes, artOf(level.campaign.get(), visit));
}

void GameFlow::play(const Challenge& challenge, const Visit& visit)
{
    deal(challenge, visit, nullptr, Start::AtOnce);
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
    std::vector<std::pair<SavedGames::Entry, std::shared_future<Result<SavedGame>>>> candidates;
    for (const SavedGames::Entry& entry : m_services.savedGames.list())
        if (entry.game == level.game() && visit.purpose == GameScreen::Purpose::Play)
            candidates.emplace_back(entry, m_services.savedGames.read(entry.path));
    const auto findSaved = [candidates,
                            key = level.recordKey()](const IsCancelled&) -> std::optional<SavedGames::Entry> {
        for (const auto& [entry, reading] : candidates)
            if (const Result<SavedGame>& saved = reading.get();
                saved && saved->recordKey() == key && !saved->isTimeTrial())
                return entry;
        return std::nullopt;
    };
    m_screens.prepare(findSaved,
                      [this, level, visit, replaced](const std::optional<SavedGames::Entry>& saved) {
                          if (saved)
                              resume(*saved, visit, level);
                          else
                              deal(m_services.challengeOn(level), visit, replaced, Start::WithStory);
                      });
}

void GameFlow::deal(const Challenge& challenge, const Visit& visit, const QPointer<GameScreen>& replaced,
                    Start start)
{
    const auto work = [challenge](const IsCancelled& isCancelled) -> Result<SessionMaker> {
        const GameModule& module = moduleOf(challenge.game);
        const Result<Replay> dealt = module.deal(challenge, isCancelled);
        if (!dealt)
            return dealt.failure();
        return module.catchUp({challenge, *dealt}, isCancelled);
    };
    m_screens.prepare(work, [this, challenge, visit, replaced, start](const Result<SessionMaker>& maker) {
        if (!maker)
            return emit failed(tr("No se pudo armar la partida."), maker.failure().message);
        if (replaced)
            replaced->giveUp();
        // It is saved at once, since a series is under way from the start.
        const WayBack begin = [this, challenge, maker, visit] { showGame(challenge, *maker, visit).save(); };
        if (const CampaignLevel* level = challenge.campaignLevel(); level && start == Start::WithStory)
            tellStory(*level, guideOf(visit).enter(*level), visit, begin);
        else
            begin();
    });
}

void GameFlow::goOnFrom(const CampaignLevel& level, const Visit& visit, GameScreen& from)
{
    const Guide guide = guideOf(visit);
    const auto goOn = [this, guide, level, visit, from = QPointer(&from)] {
        const Guide::Way way = guide.wayOnFrom(level);
        if (way.level)
            return deal(*way.level, visit, from);
        way.isToEnding ? emit campaignEnded(level.campaign, visit)
                       : emit levelsReached(level.campaign, visit, {});
    };
    tellStory(level, guide.leave(level), visit, goOn);
}

void GameFlow::playFrom(const Replay& soFar, const Visit& visit)
{
    playOn({borrowed(soFar), visit});
}

void GameFlow::resume(const SavedGames::Entry& entry, const Visit& visit,
                      const std::optional<CampaignLevel>& level)
{
    struct Resumed {
        Challenge challenge;
        SessionMaker makeSession;
        std::optional<CampaignLevel> replacement;
    };
    const auto reading = m_services.savedGames.read(entry.path);
    const auto catchUp = [reading, level](const IsCancelled& isCancelled) -> Result<Resumed> {
        const Result<SavedGame>& saved = reading.get();
        if (!saved)
            return saved.failure();
        Attempt attempt = attemptIn(*saved);
        if (level)
            attempt.challenge.source = *level;
        const Challenge& challenge = attempt.challenge;
        return Resumed{challenge, moduleOf(challenge.game).catchUp(attempt, isCancelled),
                       replacementFor(challenge)};
    };
    m_screens.prepare(catchUp, [this, entry, reading, visit](const Result<Resumed>& ready) {
        if (!ready) {
            m_services.savedGames.setAsideIfDamaged(entry.path, ready.failure());
            return visit.wayOut();
        }
        GameScreen& screen = showGame(ready->challenge, ready->makeSession, visit,
                                      m_services.savedGames.slotOf(entry.path, *reading.get()));
        if (ready->replacement)
            screen.offerReplacement(*ready->replacement);
    });
}

GameScreen& GameFlow::showGame(const Challenge& challenge, const SessionMaker& makeSession,
                               const Visit& visit, const SavedGames::SlotPtr& slot)
{
    WayBack leave = visit.wayOut;
    if (const CampaignLevel* level = challenge.campaignLevel();
        level && visit.purpose == GameScreen::Purpose::Play)
        leave = [this, level = *level, visit] {
            const WayBack toLevels = [this, level, visit] {
                emit levelsReached(level.campaign, visit, level.index);
            };
            const bool hasPage = visit.isFromLevels || level.campaign->pack().skin.hasChart();
            tellStory(level, guideOf(visit).leave(level), visit, hasPage ? toLevels : visit.wayOut);
        };
    auto* screen = m_screens.present<GameScreen>(leave, challenge.game, makeSession, visit.purpose,
                                                 artOf(campaignBehind(challenge), visit), slot, m_services);
    m_screens.tell(visit.remark);
    screen->offerToKeep(visit.offersToKeep);

    const auto rest = std::make_shared<Visit>(visit);
    rest->remark.clear();
    connect(screen, &GameScreen::nextStepChosen, this,
            [this, screen, rest](const NextStep& step) { take(step, *screen, *rest); });
    connect(screen, &GameScreen::codeRequested, this, &GameFlow::codeRequested);
    connect(screen, &GameScreen::clipRequested, this, &GameFlow::clipRequested);
    connect(screen, &GameScreen::editRequested, this, &GameFlow::editRequested);
    connect(screen, &GameScreen::keepRequested, this, [this, screen, rest] {
        rest->offersToKeep = !keep(*screen->session().challenge().drawnLevel());
        screen->offerToKeep(rest->offersToKeep);
    });
    connect(screen, &GameScreen::boastRequested, this, [this, screen, rest](const Boast& boast) {
        const auto* shown = m_screens.present<BoastScreen>(detourFrom(*screen, *rest).afterWatching, boast);
        connect(shown, &BoastScreen::failed, this, &GameFlow::failed);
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
    std::visit(Overloaded{[&](const Onward& onward) { goOnFrom(onward.from, visit, from); },
                          [&](const Challenge& next) { deal(next, visit, &from, Start::AtOnce); },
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
        [this, shared](const SessionMaker& maker) {
            showGame(shared->attempt.challenge, maker, shared->visit, shared->slot);
        });
}

void GameFlow::watch(const Replay& replay, const std::optional<Level>& level, const WayBack& back)
{
    watch({borrowed(replay, level), {back}, back});
}

void GameFlow::watch(const Replay& replay, const Visit& visit)
{
    watch({borrowed(replay), visit, visit.wayOut});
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
        auto* screen = m_screens.present<ReplayScreen>(
            watched->afterWatching, module, watched->attempt.replay, makePlayback,
            artOf(campaignBehind(watched->attempt.challenge), watched->visit), m_services);
        connect(screen, &ReplayScreen::saveRequested, this, &GameFlow::saveReplayRequested);
        connect(screen, &ReplayScreen::clipRequested, this, &GameFlow::clipRequested);
        connect(screen, &ReplayScreen::takenOver, this, [this, watched, screen](const Replay& soFar) {
            Detour rest = *watched;
            rest.attempt.replay = soFar;
            // At its very start, there is nothing of the run to borrow.
            rest.attempt.challenge.help.isBorrowed &= screen->playback().position() > 0;
            playOn(std::move(rest));
        });
    });
}

std::optional<GameFlow::OnScreen> GameFlow::showing() const
{
    if (const auto* game = m_screens.current<GameScreen>()) {
        const bool hasRun = game->hasEnded() && game->session().isOwnRun();
        return OnScreen{game->session().attempt(), hasRun,
                        hasRun && game->purpose() == GameScreen::Purpose::PlayTest};
    }
    if (const DetourPtr watched = m_watched.lock(); watched && m_screens.current<ReplayScreen>())
        return OnScreen{watched->attempt, watched->hasRunToShare};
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
