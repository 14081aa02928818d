#pragma once

#include "app/storage/progress.h"
#include "model/snake/classics.h"
#include "resources/campaign/campaign.h"

#include <QDate>
#include <QJsonObject>
#include <QSize>

namespace puertas::snake {

/// A generated one, from the choice's seed.
struct Puzzle {
    int difficulty;
};

inline const QString dailyPuzzles = "daily-puzzle";
/// What the keys of the records of a difficulty's puzzles begin with.
QString recordPrefixOf(Puzzle puzzle);

/// A campaign level, a classic mission, the mission of a day, an open field of some size, a user's map, a
/// puzzle, or the puzzle of a day.
using MapSource = std::variant<CampaignLevel, Classic, QDate, QSize, Map, Puzzle, Daily>;

/// Which mission is being played.
struct MissionChoice {
    MapSource source;
    Seed seed = 0;    ///< Where the search for a fair deal starts.
    Moves ghost = {}; ///< A run to race against.

    /// The same for everyone on that day.
    static MissionChoice daily(QDate day);

    /// It may take long. If that is cancelled, the map is empty.
    Map map(const IsCancelled& isCancelled = neverCancelled) const;
    QString title() const;
    QString briefing() const;
    QString tip() const;
    QString recordKey() const;
    /// Whether another seed gives another game.
    bool isRandom() const;
    /// The next of the three classics, or another puzzle.
    std::optional<MissionChoice> following() const;

    QJsonObject toJson() const;
    /// Where the JSON names no map, as for a plain replay, it is the one played.
    static MissionChoice fromJson(const QJsonObject& json, const Map& played);
};

} // namespace puertas::snake
