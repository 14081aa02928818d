#pragma once

#include "app/session/options.h"
#include "app/session/playback.h"
#include "app/session/services.h"
#include "app/storage/progress.h"
#include "app/storage/savedgames.h"
#include "app/widgets/theme.h"
#include "model/snake/classics.h"
#include "resources/campaign/campaign.h"

namespace puertas {

/// One illustrated paragraph of a game's explanation.
struct Rule {
    QStringList pictures;
    Text text;
};

/// How the player has done at a level, for its card in the library: in words, or in a row of pictures.
struct Standing {
    QString text;
    QStringList pictures;
};

struct SavedGameSummary {
    Text title;
    Text progress; ///< How far it has got.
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
    virtual Tune tuneFor(const Replay& replay) const = 0;
    virtual std::vector<Rule> rules() const = 0;
    virtual Replay demo() const = 0;

    virtual Options* createOptions(Services& services) const = 0;
    virtual GameRequestPtr quickStart(const QuickStart& request) const = 0;

    // These may take long, and run off the UI thread.

    virtual PlaybackMaker load(const Replay& replay, const IsCancelled& isCancelled) const = 0;
    virtual GameRequestPtr resume(const SavedGame& saved) const = 0;
    virtual SavedGameSummary summarise(const SavedGame& saved) const = 0;

    /// The level must be free of errors.
    virtual GameRequestPtr requestFor(const Level& level, Seed seed, Services& services) const = 0;
    virtual GameRequestPtr requestFor(const CampaignLevel& level, Services& services) const = 0;
    /// A run that won, to be raced as a ghost on the same deal.
    virtual GameRequestPtr requestToBeat(const Replay& run, Services& services) const = 0;
    /// Such as `23 turnos`.
    virtual QString lengthText(int steps) const = 0;
    virtual Standing standingFor(const std::optional<Record>& best) const = 0;
};

} // namespace puertas
