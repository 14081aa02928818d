#pragma once

#include "app/web/pagewords.h"
#include "app/web/studio.h"

/// A pack's levels as `resources/web/pack.d.ts` describes them.
namespace puertas::web {

/// All that it takes to play a level, or why it cannot be played. Its remark says if it cannot be won.
Result<QJsonObject> describeGame(const CampaignLevel& level, const std::vector<PageLanguage>& languages,
                                 Studio& studio);
/// That, with its texts and its story.
QJsonObject describeLevel(const CampaignLevel& level, packs::DigestedOutline::Item item,
                          const Result<QJsonObject>& game, Studio& studio);
/// The pictures of whatever the rules of some games name by a number or a symbol.
QJsonObject describeCasts(const std::set<Game>& games, Studio& studio);

/// Null for a pack without one.
QJsonValue describeChart(const Campaign& campaign, Studio& studio);

} // namespace puertas::web
