#include "model/packs/journey.h"

namespace puertas {

Course courseOf(const Pack& pack)
{
    Course course{{}, pack.openAtOnce, pack.skin.hasChart()};
    for (int index = 0; index < pack.size(); ++index) {
        const Chapter* chapter = pack.chapterAt(index);
        course.levels.push_back({true, pack.entries[index].isOptional, chapter ? chapter->stars : 0,
                                 chapter ? chapter->start : 0, chapter ? pack.endOf(*chapter) : 0});
    }
    return course;
}

Course courseOf(const Campaign& campaign)
{
    Course course = courseOf(campaign.pack());
    for (int index = 0; Course::Leg & leg : course.levels)
        leg.isPlayable = campaign.isPlayableAt(index++);
    return course;
}

Journey::Journey(CampaignPtr campaign, const StarsAt& starsAt, const std::vector<packs::Outline>& known)
    : Itinerary(courseOf(*campaign), campaign->outline(), starsAt,
                std::span(known).first(campaign->origin() == Campaign::Origin::BuiltIn ? 0 : known.size())),
      m_campaign(std::move(campaign))
{
}

std::optional<CampaignLevel> Journey::levelAt(std::optional<int> index) const
{
    return index ? std::optional(CampaignLevel{m_campaign, *index}) : std::nullopt;
}

} // namespace puertas
