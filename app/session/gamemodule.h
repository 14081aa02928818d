#pragma once

#include "app/session/playback.h"
#include "app/session/session.h"
#include "app/widgets/theme.h"
#include "model/snake/classics.h"

namespace puertas {

class Options;
class Settings;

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

/// A game as the command line asks for it.
struct QuickStart {
    Game game = Game::Halloween;
    std::optional<Seed> seed = {};
    int difficulty = 1;
    snake::Classic mission = snake::Classic::Hangar;
};

/// All that the rest of the program knows of a game. Each game's folder has one.
class GameModule {
public:
    virtual ~GameModule() = default;

    virtual QString title() const = 0;
    virtual QString tagline() const = 0;
    virtual const Theme& theme() const = 0;
    /// The sprite that stands for the player on a chart.
    virtual QString hero() const = 0;
    virtual Tune tuneFor(const Replay& replay) const = 0;
    virtual std::vector<Rule> rules() const = 0;
    virtual Replay demo() const = 0;

    virtual QString untitledLevel() const = 0;
    virtual QString nextLevelCaption() const = 0;
    virtual Standing standingFor(const std::optional<Record>& best) const
    {
        return {{}, picturesOf(best.value_or(Record()))};
    }

    virtual void offerModes(Options& options) const = 0;
    virtual std::vector<DailySeries> dailies() const = 0;
    virtual Challenge quickStart(const QuickStart& request) const = 0;
    /// Its generators and dailies, as they would be had they made that game on that day. One that is played
    /// without a level comes first.
    virtual std::vector<Source> sourcesLike(const Replay& played, QDate day) const = 0;
    /// For a drawn level that is played without passing through the game's menu.
    virtual QJsonObject termsFor(const Challenge&, const Settings&) const { return {}; }

    // These may take long, and run off the UI thread.

    /// The game before its first input. A drawn level must be free of errors.
    virtual Result<Replay> deal(const Challenge& challenge, const IsCancelled& isCancelled) const = 0;
    /// Plays through a recording, for a session to go on from its end: one that deal() gave, or a saved game.
    virtual SessionMaker catchUp(const Attempt& attempt, const IsCancelled& isCancelled) const = 0;
    virtual PlaybackMaker load(const Replay& replay, const IsCancelled& isCancelled) const = 0;
    /// How far a game has got.
    virtual Text progressOf(const Replay& replay) const = 0;
    /// What a game that has ended is worth, where that takes a solver. Nothing unless it is a win.
    virtual std::optional<Record> grade(const Attempt&, const IsCancelled&) const { return std::nullopt; }
};

/// Defined in app/games, which alone lists the games.
const GameModule& moduleOf(Game game);

/// A pack's own choice, if it has made one.
inline Tune tuneIn(const Skin& skin, const Tune& usual)
{
    return skin.tune ? Tune{tuneNames[*skin.tune]} : usual;
}

/// That of a campaign's screens, before its own colours.
inline const Theme& themeOf(const Campaign& campaign)
{
    return campaign.game() ? moduleOf(*campaign.game()).theme() : nightTheme;
}

inline QString posterOf(Game game)
{
    return QString("card-%1.png").arg(gameNames[game]);
}

} // namespace puertas
