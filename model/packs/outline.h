#pragma once

#include "model/pack.h"
#include "model/rules/campaign/outline.h"

namespace puertas {

/// The key of the record of a level that is not built in. It stays the same when the level is renamed or
/// decorated, or its file moves.
QString ownRecordKeyOf(const Level& level);

} // namespace puertas

namespace puertas::packs {

using Outline = BasicOutline<QString>;

/// The keys, which take a while to work out, may be given.
Outline outlineOf(const Pack& pack, const QStringList& recordKeys = {});
QJsonObject toJson(const Outline& outline);
Outline outlineFromJson(const QJsonObject& json);

/// The same with its texts digested, as pages and reports have it. The keys must be the levels' own.
DigestedOutline digested(const Outline& outline);
/// Pages and reports keep these, so they must never change.
Digest digestOf(const QString& text);

} // namespace puertas::packs
