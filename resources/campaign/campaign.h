#pragma once

#include "model/level.h"

namespace puertas {

/// A built-in level: an ordinary level file inside the program, with a name and a lesson to translate.
struct CampaignLevel {
    Game game;
    const char* id; ///< Its file's stem. It never changes, since the player's progress holds it.
    const char* sourceName;
    const char* sourceLesson;

    QString path() const;
    /// The name under which its record is kept.
    QString recordKey() const { return QString("campaign/") + id; }
    /// The next of its game's; null after the last one.
    const CampaignLevel* following() const;
    QString name() const;
    /// The one idea that it teaches.
    QString lesson() const;
    /// With its name in the current language.
    Level load() const;
};

/// A game's built-in levels, easiest first.
std::vector<const CampaignLevel*> campaignOf(Game game);

/// Null if there is none.
const CampaignLevel* findCampaignLevel(const QString& id);

} // namespace puertas
