#pragma once

#include "app/session/gamescreen.h"
#include "app/session/playback.h"
#include "app/window/screenswitch.h"

#include <QPointer>

namespace puertas {

/// Leads from a challenge or a saved game to its screen, and from there to whatever its ending offers: the
/// next game, its replay, playing on from a replay.
class GameFlow : public QObject {
    Q_OBJECT

public:
    /// How the player came to a game. It holds for all that follows from it.
    struct Visit {
        WayBack wayOut;
        GameScreen::Purpose purpose = GameScreen::Purpose::Play;
        bool offersToKeep = false; ///< The player has its level nowhere else.
        QString remark = {};       ///< Shown under the game as it starts.
        Skin skin = {};            ///< For a level that is played apart from its pack.
                                   /// From its campaign's page, which then comes before the way out.
        bool isFromLevels = false;
    };

    /// What is being played or watched, for sharing.
    struct OnScreen {
        Attempt attempt;
        bool hasRunToShare = false; ///< Its level is all there is to a game under way, or to a bot's win.
        bool isByAuthor = false;    ///< A person's own run, in a play-test.
    };

    GameFlow(ScreenSwitch& screens, Services& services) : m_screens(screens), m_services(services) {}

    void play(const Challenge& challenge, const Visit& visit);
    /// With its story, or from where it was left.
    void play(const CampaignLevel& level, const Visit& visit);
    /// Goes on from moves that are not the player's.
    void playFrom(const Replay& soFar, const Visit& visit);
    void continueGame(const SavedGames::Entry& entry, const WayBack& back) { resume(entry, {back}, {}); }
    /// Someone else's run, or one of a file. Its level may be given as it was before the deal.
    void watch(const Replay& replay, const std::optional<Level>& level, const WayBack& back);

    /// A run that the editor asks for, which leads back there.
    void watch(const Replay& replay, const Visit& visit);

    /// Goes straight on if there are none.
    void tellStory(const CampaignLevel& level, const std::vector<Dialogue>& scenes, const Visit& visit,
                   const WayBack& then);
    /// In a play-test it is what the receiver will see.
    Art artOf(const Campaign* campaign, const Visit& visit) const;

    /// Nothing in a menu.
    std::optional<OnScreen> showing() const;
    /// Adds a level to the library, and tells the player how that went. Returns whether it is there.
    bool keep(const Level& level);

signals:
    void failed(const QString& headline, const QString& details);

    void campaignEnded(const puertas::CampaignPtr& campaign, const puertas::GameFlow::Visit& visit);
    /// The way is to a campaign's page: at a level, or else at the first that is still to win.
    void levelsReached(const puertas::CampaignPtr& campaign, const puertas::GameFlow::Visit& visit,
                       std::optional<int> index);
    void codeRequested();
    void editRequested();
    void saveReplayRequested();
    void clipRequested();

private:
    /// A game that is watched or played on from.
    struct Detour {
        Attempt attempt;
        Visit visit;
        WayBack afterWatching = {};    ///< Where leaving its replay leads.
        SavedGames::SlotPtr slot = {}; ///< Where it is saved, if it has been played.
        bool hasRunToShare = true;
    };
    /// Shared, since a long game is too large to copy into every job.
    using DetourPtr = std::shared_ptr<const Detour>;

    enum class Start { WithStory, AtOnce };

    Guide guideOf(const Visit& visit) const { return GameScreen::guideFor(visit.purpose, m_services); }
    /// With a screen to replace, that game is given up, but only once the new one is there.
    void deal(const Challenge& challenge, const Visit& visit, const QPointer<GameScreen>& replaced,
              Start start);
    void deal(const CampaignLevel& level, const Visit& visit, const QPointer<GameScreen>& replaced);
    /// With a level, it is played as that one of its campaign.
    void resume(const SavedGames::Entry& entry, const Visit& visit,
                const std::optional<CampaignLevel>& level);
    void goOnFrom(const CampaignLevel& level, const Visit& visit, GameScreen& from);
    GameScreen& showGame(const Challenge& challenge, const SessionMaker& makeSession, const Visit& visit,
                         const SavedGames::SlotPtr& slot = {});
    void take(const NextStep& step, GameScreen& from, const Visit& visit);
    Detour detourFrom(const GameScreen& ended, const Visit& visit);
    void playOn(Detour detour);
    void watch(Detour detour);

    ScreenSwitch& m_screens;
    Services& m_services;
    std::weak_ptr<const Detour> m_watched; ///< Its replay's screen owns it.
};

} // namespace puertas
