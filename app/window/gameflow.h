#pragma once

#include "app/session/gamescreen.h"
#include "app/session/playback.h"
#include "app/window/screenswitch.h"

namespace puertas {

/// Leads from a request or a saved game to its screen, and from there to whatever its ending offers: the next
/// game, its replay, playing on from a replay.
class GameFlow : public QObject {
    Q_OBJECT

public:
    /// How the player came to a game. It holds for all that follows from it.
    struct Visit {
        WayBack wayOut;
        GameScreen::Purpose purpose = GameScreen::Purpose::Play;
        bool isOwnLevel = false;          ///< So a code of a win says that its author won.
        std::optional<Level> toKeep = {}; ///< A level that the player has nowhere else.
        QString remark = {};              ///< Shown under the game as it starts.
    };

    GameFlow(ScreenSwitch& screens, Services& services);

    void play(const GameRequestPtr& request, const Visit& visit);
    void play(const CampaignLevel& level, const Visit& visit);
    void playFrom(const Replay& soFar, const Visit& visit);
    void continueGame(const SavedGames::Entry& entry, const WayBack& back);
    void watch(const Replay& replay, const WayBack& back);

    /// Adds a level to the library, and tells the player how that went. Returns whether it is there.
    bool keep(const Level& level);

    /// That of the game on screen.
    bool isOwnLevel() const { return m_isOwnLevel; }

signals:
    void failed(const QString& headline, const QString& details);
    void campaignLevelBegan(const puertas::CampaignLevel& level);
    void campaignEnded(const puertas::CampaignPtr& campaign, const puertas::GameFlow::Visit& visit);
    void codeRequested();
    void editRequested();
    void saveReplayRequested();

private:
    /// A game that is watched or played on from.
    struct Detour {
        SavedGame game;
        Visit visit;
        WayBack afterWatching = {};    ///< Where leaving its replay leads.
        SavedGames::SlotPtr slot = {}; ///< Where it is saved, if it has been played.
    };
    /// Shared, since a long game is too large to copy into every job.
    using DetourPtr = std::shared_ptr<const Detour>;

    struct ReadyGame {
        GameRequestPtr request;
        SessionMaker makeSession;
    };
    static ReadyGame resumed(const SavedGame& saved, const IsCancelled& isCancelled);

    void showGame(const ReadyGame& game, const Visit& visit, const SavedGames::SlotPtr& slot = {});
    void take(const NextStep& step, GameScreen& from, const Visit& visit);
    WayBack wayBackTo(Detour ended);
    void playOn(const DetourPtr& detour);
    void watch(const DetourPtr& detour);
    void showReplay(const DetourPtr& detour, const PlaybackMaker& makePlayback);
    void takeOver(const Detour& watched, const Replay& soFar);

    ScreenSwitch& m_screens;
    Services& m_services;
    bool m_isOwnLevel = false;
};

} // namespace puertas
