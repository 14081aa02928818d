#include "model/packs/journey.h"

namespace puertas {

Journey::Journey(CampaignPtr campaign, const StarsAt& starsAt, const std::vector<packs::Outline>& known)
    : m_campaign(std::move(campaign))
{
    const packs::Outline& own = m_campaign->outline();
    for (const packs::Outline::Item& item : own.levels)
        m_stops.push_back({.stars = starsAt(item.recordKey), .isOpen = false});

    const packs::Outline* previous = nullptr;
    for (const packs::Outline& other : known) {
        if (!areEditions(other, own) || m_campaign->origin() == Campaign::Origin::BuiltIn)
            continue;
        inheritFrom(other, starsAt);
        m_isKnown = m_isKnown || other.isSameEditionAs(own);
        if (!m_isKnown)
            previous = &other;
    }
    if (previous)
        noteChangesSince(*previous);
    openLevels();
}

void Journey::inheritFrom(const packs::Outline& other, const StarsAt& starsAt)
{
    m_wasFinished = m_wasFinished || other.wasFinished;
    const packs::Changes changes = changesBetween(other, m_campaign->outline());
    for (int index = 0; index < std::ssize(m_stops); ++index)
        if (const std::optional<int> forerunner = changes.forerunners[index])
            m_stops[index].isOpen |= other.levels[*forerunner].wasOpen;
    for (const int index : changes.changed)
        m_stops[index].earlierStars = std::max(m_stops[index].earlierStars,
                                               starsAt(other.levels[*changes.forerunners[index]].recordKey));
}

void Journey::noteChangesSince(const packs::Outline& previous)
{
    m_changes = changesBetween(previous, m_campaign->outline());
    for (const auto& [indices, news] :
         {std::pair(m_changes->changed, Stop::News::Changed), {m_changes->added, Stop::News::Added}})
        for (const int index : indices)
            m_stops[index].news = m_stops[index].stars ? Stop::News::None : news;
}

void Journey::openLevels()
{
    const Pack& pack = m_campaign->pack();
    int stars = 0;
    for (const Stop& stop : m_stops)
        stars += stop.bestStars();

    for (int index = 0, left = 0; index < pack.size(); ++index) {
        Stop& stop = m_stops[index];
        const Chapter* chapter = pack.chapterAt(index);
        stop.starsLacking = chapter ? std::max(0, chapter->stars - stars) : 0;
        stop.isOpen = stop.isOpen || stop.isPassed() || (pack.opens(left) && stop.starsLacking == 0);
        left += isRequired(index) && !stop.isPassed() ? 1 : 0;
    }
}

bool Journey::isRequired(int index) const
{
    return m_campaign->isPlayableAt(index) && !m_campaign->pack().entries[index].isOptional;
}

bool Journey::isDone(int first, int end) const
{
    bool hasRequired = false;
    for (int index = first; index < end; ++index)
        hasRequired = hasRequired || isRequired(index);
    bool isAnyPassed = false;
    for (int index = first; index < end; ++index) {
        if (m_stops[index].isPassed())
            isAnyPassed = true;
        else if (hasRequired ? isRequired(index) : m_campaign->isPlayableAt(index))
            return false;
    }
    return isAnyPassed;
}

bool Journey::isChapterDone(int index) const
{
    const Chapter* chapter = m_campaign->pack().chapterAt(index);
    return chapter && isDone(chapter->start, m_campaign->pack().endOf(*chapter));
}

bool Journey::closesChapter(int index) const
{
    const Pack& pack = m_campaign->pack();
    return isChapterDone(index) &&
           std::none_of(m_stops.begin() + index + 1, m_stops.begin() + pack.endOf(*pack.chapterAt(index)),
                        std::mem_fn(&Stop::isPassed));
}

bool Journey::hasNews() const
{
    return m_changes && (!m_isKnown || std::ranges::any_of(m_stops, [](const Stop& stop) {
               return stop.news != Stop::News::None;
           }));
}

std::optional<CampaignLevel> Journey::next() const
{
    for (int index = 0; index < std::ssize(m_stops); ++index)
        if (m_stops[index].isOpen && !m_stops[index].stars && m_campaign->isPlayableAt(index))
            return CampaignLevel{m_campaign, index};
    return std::nullopt;
}

packs::Outline Journey::outline() const
{
    packs::Outline outline = m_campaign->outline();
    // Before the first win, nothing that is open has been earned.
    const bool hasBegun = std::ranges::any_of(m_stops, &Stop::isPassed);
    for (int index = 0; index < std::ssize(m_stops); ++index)
        outline.levels[index].wasOpen = hasBegun && m_stops[index].isOpen;
    outline.wasFinished = isEndingEarned();
    return outline;
}

} // namespace puertas
