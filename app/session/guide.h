#pragma once

#include "app/storage/progress.h"
#include "resources/language/wording.h"

namespace puertas {

/// Says where a campaign goes on from a level, and which scenes of its story are due. In play, a scene is due
/// only once. A play-test goes straight through every level, and tells all.
class Guide {
public:
    /// With neither a level nor the ending, it is the campaign's page.
    struct Way {
        std::optional<CampaignLevel> level = {};
        bool isToEnding = false;

        Text caption() const;
    };

    /// Null for a play-test.
    explicit Guide(Progress* progress) : m_progress(progress) {}

    Way wayOnFrom(const CampaignLevel& level) const;

    // These note in the player's progress that they have come so far.
    std::vector<Dialogue> enter(const CampaignLevel& level) const;
    /// Nothing unless it is won.
    std::vector<Dialogue> leave(const CampaignLevel& level) const;
    void reachEnding(const Campaign& campaign) const;

private:
    std::vector<Dialogue> takeUnseen(const CampaignLevel& level, const QString& moment,
                                     std::vector<Dialogue> scenes) const;

    Progress* m_progress;
};

} // namespace puertas
