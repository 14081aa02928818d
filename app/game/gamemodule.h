#pragma once

#include "app/game/options.h"
#include "app/game/playback.h"
#include "app/storage/savedgames.h"
#include "app/ui/theme.h"
#include "model/snake/classics.h"
#include "resources/levels/campaign.h"

namespace puertas {

/// One illustrated paragraph of a game's explanation.
struct Rule {
    QStringList pictures;
    Text text;
};

/// A game as the command line asks for it.
struct QuickStart {
    Game game = Game::Halloween;
    std::optional<Seed> seed = {};
    int difficulty = 1;
    snake::Classic mission = snake::Classic::Hangar;
};

/// All that the menus need to know of a game. Each game's folder has one.
class GameModule {
public:
    virtual ~GameModule() = default;

    virtual QString title() const = 0;
    virtual QString tagline() const = 0;
    virtual const Theme& theme() const = 0;
    virtual Tune tune() const = 0;
    /// Some tunes get faster with it.
    virtual int difficultyOf(const Replay&) const { return 1; }
    virtual std::vector<Rule> rules() const = 0;
    virtual Replay demo() const = 0;

    virtual Options* createOptions(Services& services) const = 0;
    virtual Playback* createPlayback(const Replay& replay, ViewStyle style) const = 0;

    virtual PlanPtr quickStart(const QuickStart& request) const = 0;
    virtual PlanPtr resume(const SavedGame& saved) const = 0;

    // Only for a game that has levels.

    /// The level must be free of errors.
    virtual PlanPtr planFor(const Level&, Seed, Services&) const { return nullptr; }
    virtual PlanPtr planFor(const CampaignLevel&, Services&) const { return nullptr; }
};

const GameModule& moduleOf(Game game);
QString posterOf(Game game);
QString challengeOf(const CampaignLevel& level);
/// Null after the last one.
const CampaignLevel* levelAfter(const CampaignLevel& level);

} // namespace puertas
