#pragma once

#include "model/packs/campaign.h"
#include "model/rules/core/cancel.h"
#include "resources/language/wording.h"

#include <QDate>
#include <QJsonObject>

namespace puertas {

/// Levels that a game makes by itself, one for each seed.
struct Generator {
    QString name; ///< What records and saved games know it by, such as `puzzle/2`.
    std::function<QString(Seed)> title;
    /// Nothing if it is cancelled, or for a game that is played without a level.
    std::function<std::optional<Level>(Seed, const IsCancelled&)> make;
    bool hasRecordPerSeed = false;

    // What a win offers next, if anything.
    Text nextCaption = {};
    std::function<Generator()> next = {};
};

/// A level for each day, which is the same for everyone.
struct DailySeries {
    QString name; ///< What records and saved games know it by.
    Text caption;
    Text title; ///< With %1 for the date.
    QString picture;
    /// Its difficulty grows through the week, from 1 to 3.
    std::function<std::optional<Level>(int difficulty, Seed, const IsCancelled&)> make;
    QJsonObject terms = {}; ///< Those of its challenges.
};

struct Daily {
    DailySeries series;
    QDate day;
    bool wasBegunOnTheDay = day == QDate::currentDate();

    Seed seed() const { return Seed(day.year() * 10000 + day.month() * 100 + day.day()); }
    /// Whether a win on that date keeps the streak. Midnight does not cut short a game under way.
    bool isOnTime(QDate wonOn) const { return wonOn == day || (wasBegunOnTheDay && wonOn == day.addDays(1)); }
};

using Source = std::variant<CampaignLevel, Level, Generator, Daily>;

struct Help {
    int hints = 0;
    int undos = 0;
    bool isBorrowed = false; ///< It went on from a run that was not the player's.
};

/// What is being played, in any game. Titles, records, saved games and whatever an ending offers next all
/// follow from this one value, so a game only has to deal it and play it.
struct Challenge {
    Game game;
    Source source;
    Seed seed = freshSeed(); ///< Deals whatever the source leaves to chance.
    QJsonObject terms = {};  ///< What only its own game understands, such as who the rivals are.
    std::shared_ptr<const Replay> ghost = {}; ///< A run to beat, on its own deal.
    Help help = {};

    static Challenge of(Game game, const Daily& daily)
    {
        return {game, daily, daily.seed(), daily.series.terms};
    }

    const CampaignLevel* campaignLevel() const { return std::get_if<CampaignLevel>(&source); }
    const Generator* generator() const { return std::get_if<Generator>(&source); }
    const Daily* daily() const { return std::get_if<Daily>(&source); }
    /// As its designer left it. Null for one that the game makes.
    const Level* drawnLevel() const;
    /// Before the deal, and with its texts in the current language. Making one may take long.
    std::optional<Level> level(const IsCancelled& isCancelled = neverCancelled) const;
    /// Null without one.
    template <typename Recording>
    const Recording* ghostAs() const
    {
        return std::get_if<Recording>(ghost.get());
    }

    QString title() const;
    QString briefing() const { return textOf(&LevelInfo::briefing); }
    QString tip() const { return textOf(&LevelInfo::tip); }
    QString recordKey() const;

    /// The same from its start, and so without the help that was used.
    Challenge again() const { return {game, source, seed, terms, ghost}; }

private:
    QString textOf(QString LevelInfo::*text) const;
};

/// A challenge, as far as it has been played.
struct Attempt {
    Challenge challenge;
    Replay replay;
};

/// Its name, or what its game calls a level that has none.
QString titleOf(const Level& level);

} // namespace puertas
