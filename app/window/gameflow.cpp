#include "app/window/gameflow.h"

#include "app/session/replayscreen.h"
#include "app/session/services.h"
#include "app/window/menus/gamelist.h"
#include "model/core/overloaded.h"
#include "model/packs/collection.h"

namespace puertas {

GameFlow::GameFlow(ScreenSwitch& screens, Services& services) : m_screens(screens), m_services(services) {}

void GameFlow::play(const GameRequestPtr& request, const Visit& visit)
{
    const auto deal = [request](const IsCancelled& isCancelled) -> Result<ReadyGame> {
        const Result<Replay> start = request->deal(isCancelled);
        if (!start)
            return start.failure();
        return ReadyGame{request, request->catchUp(*start, isCancelled)};
    };
    m_screens.prepare(deal, [this, visit](const Result<ReadyGame>& game) {
        if (game)
            showGame(*game, visit);
        else
            emit failed(tr("No se pudo armar la partida."), game.failure().message);
    });
}

void GameFlow::play(const CampaignLevel& level, const Visit& visit)
{
    if (const std::optional<Failure> errors = whyUnplayable(level.entry().level()))
        return emit failed(tr("Este nivel no se puede jugar todavía. Podés arreglarlo en el editor."),
                           errors->message);
    emit campaignLevelBegan(level);
    play(moduleOf(level.game()).requestFor(level, m_services), visit);
}

void GameFlow::playFrom(const Replay& soFar, const Visit& visit)
{
    playOn(std::make_shared<Detour>(Detour{{soFar, {}}, visit}));
}

GameFlow::ReadyGame GameFlow::resumed(const SavedGame& saved, const IsCancelled& isCancelled)
{
    const GameRequestPtr request = moduleOf(gameOf(saved.replay)).resume(saved);
    return {request, request->catchUp(saved.replay, isCancelled)};
}

void GameFlow::continueGame(const SavedGames::Entry& entry, const WayBack& back)
{
    const auto reading = m_services.savedGames.read(entry.path);
    const auto resume = [reading](const IsCancelled& isCancelled) -> Result<ReadyGame> {
        const Result<SavedGame>& saved = reading.get();
        if (!saved)
            return saved.failure();
        return resumed(*saved, isCancelled);
    };
    m_screens.prepare(resume, [this, entry, reading, back](const Result<ReadyGame>& ready) {
        if (ready) {
            showGame(*ready, {back}, m_services.savedGames.slotOf(entry.path, *reading.get()));
        } else {
            m_services.savedGames.setAsideIfDamaged(entry.path, ready.failure());
            back();
        }
    });
}

void GameFlow::showGame(const ReadyGame& game, const Visit& visit, const SavedGames::SlotPtr& slot)
{
    m_isOwnLevel = visit.isOwnLevel;
    auto* screen = m_screens.present<GameScreen>(visit.wayOut, moduleOf(game.request->game()), game.request,
                                                 game.makeSession, visit.purpose, slot, m_services);
    if (!visit.remark.isEmpty())
        screen->tell(visit.remark);
    screen->offerToKeep(visit.toKeep.has_value());

    const auto rest = std::make_shared<Visit>(visit);
    rest->remark.clear();
    connect(screen, &GameScreen::nextStepChosen, this,
            [this, screen, rest](const NextStep& step) { take(step, *screen, *rest); });
    connect(screen, &GameScreen::codeRequested, this, &GameFlow::codeRequested);
    connect(screen, &GameScreen::editRequested, this, &GameFlow::editRequested);
    connect(screen, &GameScreen::keepRequested, this, [this, screen, rest] {
        if (keep(*rest->toKeep)) {
            rest->toKeep.reset();
            screen->offerToKeep(false);
        }
    });
    connect(screen, &GameScreen::replayRequested, this, [this, screen, rest](const SavedGame& snapshot) {
        Detour ended{.game = snapshot, .visit = *rest, .slot = screen->keeper().slot()};
        ended.afterWatching = wayBackTo(ended);
        watch(std::make_shared<Detour>(std::move(ended)));
    });
}

void GameFlow::take(const NextStep& step, GameScreen& from, const Visit& visit)
{
    const auto watchAndReturn = [&](const SavedGame& shown) {
        const WayBack back =
            wayBackTo({.game = from.snapshot(), .visit = visit, .slot = from.keeper().slot()});
        watch(std::make_shared<Detour>(Detour{shown, visit, back}));
    };
    std::visit(Overloaded{[&](const CampaignPtr& campaign) { emit campaignEnded(campaign, visit); },
                          watchAndReturn, [&](const auto& game) { play(game, visit); }},
               step);
}

/// A game that has ended shows its ending as soon as it is resumed.
WayBack GameFlow::wayBackTo(Detour ended)
{
    const DetourPtr detour = std::make_shared<Detour>(std::move(ended));
    return [this, detour] { playOn(detour); };
}

bool GameFlow::keep(const Level& level)
{
    const Result<QString> path = packs::keepLevel(level);
    if (path)
        m_screens.current<Screen>()->tell(tr("Quedó en tus niveles."));
    else
        emit failed(tr("No se pudo guardar."), path.failure().message);
    return bool(path);
}

void GameFlow::playOn(const DetourPtr& detour)
{
    m_screens.prepare([detour](const IsCancelled& isCancelled) { return resumed(detour->game, isCancelled); },
                      [this, detour](const ReadyGame& game) { showGame(game, detour->visit, detour->slot); });
}

void GameFlow::watch(const Replay& replay, const WayBack& back)
{
    watch(std::make_shared<Detour>(Detour{{replay, {}}, {back}, back}));
}

void GameFlow::watch(const DetourPtr& detour)
{
    const auto load = [detour](const IsCancelled& isCancelled) {
        const Replay& replay = detour->game.replay;
        return moduleOf(gameOf(replay)).load(replay, isCancelled);
    };
    m_screens.prepare(
        load, [this, detour](const PlaybackMaker& makePlayback) { showReplay(detour, makePlayback); });
}

void GameFlow::showReplay(const DetourPtr& detour, const PlaybackMaker& makePlayback)
{
    const Replay& replay = detour->game.replay;
    m_isOwnLevel = detour->visit.isOwnLevel;
    auto* screen = m_screens.present<ReplayScreen>(detour->afterWatching, moduleOf(gameOf(replay)), replay,
                                                   makePlayback, m_services);
    connect(screen, &ReplayScreen::saveRequested, this, &GameFlow::saveReplayRequested);
    connect(screen, &ReplayScreen::takenOver, this,
            [this, detour](const Replay& soFar) { takeOver(*detour, soFar); });
}

void GameFlow::takeOver(const Detour& watched, const Replay& soFar)
{
    const auto detour = std::make_shared<Detour>(watched);
    detour->game.replay = soFar;
    playOn(detour);
}

} // namespace puertas
