#pragma once

#include "app/storage/progress.h"
#include "model/core/cancel.h"
#include "model/halloween/recording.h"

namespace puertas::halloween {

/// A generated street, from the choice's seed.
struct Endless {
    int difficulty;

    /// What the keys of its records begin with.
    QString recordPrefix() const { return QString("street/%1/").arg(difficulty); }
};

inline const QString dailyStreets = "daily-street";

/// Which street is being played.
struct StreetChoice {
    std::variant<CampaignLevel, Street, Endless, Daily> source;
    Seed seed = 0;
    std::vector<Input> ghost = {}; ///< A night to beat.

    /// It may take long. Nothing if it is cancelled.
    std::optional<Street> street(const IsCancelled& isCancelled) const;
    /// Its name, briefing and tip, in the current language.
    LevelInfo info() const;
    QString recordKey() const;

    /// With the hints used so far.
    QJsonObject toJson(int hints) const;
    /// Where the JSON names no street, as for a plain replay, it is the one played.
    static StreetChoice fromJson(const QJsonObject& json, const Street& played);
};

} // namespace puertas::halloween
