#pragma once

#include "model/packs/campaign.h"
#include "model/rules/campaign/itinerary.h"

#include <functional>

namespace puertas {

/// As if none of its levels had errors.
Course courseOf(const Pack& pack);
Course courseOf(const Campaign& campaign);

/// A player's itinerary through a campaign. A built-in one has no other editions.
class Journey : public Itinerary {
public:
    using StarsAt = std::function<std::optional<int>(const QString& recordKey)>;

    Journey(CampaignPtr campaign, const StarsAt& starsAt, const std::vector<packs::Outline>& known = {});

    const CampaignPtr& campaign() const { return m_campaign; }
    std::optional<CampaignLevel> levelAt(std::optional<int> index) const;
    /// The first level that is open and not won.
    std::optional<CampaignLevel> next() const { return levelAt(firstToWin()); }
    /// With what is open and earned by now.
    packs::Outline outline() const { return marked(m_campaign->outline()); }

private:
    CampaignPtr m_campaign;
};

} // namespace puertas
