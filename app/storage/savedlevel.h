#pragma once

#include "model/files/content.h"
#include "resources/campaign/campaign.h"

#include <QJsonValue>

namespace puertas {

/// A level as it was before the deal, for a saved game's context to hold.
inline QJsonValue toSavedLevel(const Level& level)
{
    return QString::fromUtf8(files::serialize(level));
}

/// Nothing unless the JSON holds a playable level of that kind.
template <typename Kind>
std::optional<Kind> fromSavedLevel(const QJsonValue& json)
{
    const Result<Level> level = files::parseLevel(json.toString());
    const Kind* kind = level && !whyUnplayable(*level) ? std::get_if<Kind>(&*level) : nullptr;
    return kind ? std::optional(*kind) : std::nullopt;
}

/// Notes in a saved game's context which campaign its level is of. That of a user's pack goes along whole, in
/// case the pack is removed or changed.
inline void addCampaignLevel(QJsonObject& context, const CampaignLevel& level)
{
    context["challenge"] = level.recordKey();
    if (level.campaign->origin() != Campaign::Origin::BuiltIn) {
        context["pack"] = level.campaign->id();
        context["level"] = toSavedLevel(level.load());
    }
}

} // namespace puertas
