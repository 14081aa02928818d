#pragma once

#include "model/snake/classics.h"
#include "resources/campaign/campaign.h"

#include <QDate>
#include <QJsonObject>
#include <QSize>

namespace puertas::snake {

/// A campaign level, a classic mission, the mission of a day, an open field of some size, or a user's map.
using MapSource = std::variant<CampaignLevel, Classic, QDate, QSize, Map>;

/// Which mission is being played.
struct MissionChoice {
    MapSource source;
    Seed seed = 0;    ///< Where the search for a fair deal starts.
    Moves ghost = {}; ///< A run to race against.

    /// The same for everyone on that day.
    static MissionChoice daily(QDate day);

    Map map() const;
    QString title() const;
    QString briefing() const;
    QString tip() const;
    QString recordKey() const;
    /// Whether another seed gives another game.
    bool isRandom() const;
    /// The next of the three classics.
    std::optional<MissionChoice> following() const;

    QJsonObject toJson() const;
    /// Where the JSON names no map, as for a plain replay, it is the one played.
    static MissionChoice fromJson(const QJsonObject& json, const Map& played);
};

} // namespace puertas::snake
