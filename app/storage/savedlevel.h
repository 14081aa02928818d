#pragma once

#include "model/files/content.h"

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

} // namespace puertas
