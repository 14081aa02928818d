#include "model/rules/campaign/itinerary.h"

#include <functional>

namespace puertas {

void Itinerary::note(packs::Changes changes)
{
    for (const auto& [indices, news] :
         {std::pair(changes.changed, Stop::News::Changed), {changes.added, Stop::News::Added}})
        for (const int index : indices)
            m_stops[index].news = m_stops[index].stars ? Stop::News::None : news;
    m_changes = std::move(changes);
}

void Itinerary::openLevels()
{
    int stars = 0;
    for (const Stop& stop : m_stops)
        stars += stop.bestStars();
    bool isLastPassed = true;
    for (int index = 0, left = 0; index < size(); ++index) {
        Stop& stop = m_stops[index];
        stop.starsLacking = std::max(0, m_course.levels[index].starsAsked - stars);
        const bool isReached =
            m_course.openAtOnce == 0 || (isOnBranch(index) ? isLastPassed : left < m_course.openAtOnce);
        stop.isOpen = stop.isOpen || stop.isPassed() || (isReached && stop.starsLacking == 0);
        isLastPassed = m_course.levels[index].isPlayable ? stop.isPassed() : isLastPassed;
        left += isRequired(index) && !stop.isPassed() ? 1 : 0;
    }
}

bool Itinerary::isRequired(int index) const
{
    return m_course.levels[index].isPlayable && !m_course.levels[index].isOptional;
}

bool Itinerary::isDone(int first, int end) const
{
    bool hasRequired = false;
    for (int index = first; index < end; ++index)
        hasRequired = hasRequired || isRequired(index);
    bool isAnyPassed = false;
    for (int index = first; index < end; ++index) {
        if (m_stops[index].isPassed())
            isAnyPassed = true;
        else if (hasRequired ? isRequired(index) : m_course.levels[index].isPlayable)
            return false;
    }
    return isAnyPassed;
}

bool Itinerary::isChapterDone(int index) const
{
    return isDone(m_course.levels[index].chapterStart, m_course.levels[index].chapterEnd);
}

bool Itinerary::closesChapter(int index) const
{
    return isChapterDone(index) &&
           std::none_of(m_stops.begin() + index + 1, m_stops.begin() + m_course.levels[index].chapterEnd,
                        std::mem_fn(&Stop::isPassed));
}

bool Itinerary::hasNews() const
{
    return m_changes && (!m_isKnown || std::ranges::any_of(m_stops, [](const Stop& stop) {
               return stop.news != Stop::News::None;
           }));
}

std::optional<int> Itinerary::firstToWin() const
{
    for (const bool onBranch : {false, true})
        for (int index = 0; index < size(); ++index)
            if (isOnBranch(index) == onBranch && m_stops[index].isOpen && !m_stops[index].stars &&
                m_course.levels[index].isPlayable)
                return index;
    return std::nullopt;
}

Itinerary::Way Itinerary::wayAlongChartFrom(int index) const
{
    const auto& levels = m_course.levels;
    int next = index + 1;
    while (next < size() && (!levels[next].isPlayable || (isOnBranch(next) && !isOnBranch(index))))
        ++next;
    const bool goesOn = next < size() && m_stops[next].isOpen && isOnBranch(next) == isOnBranch(index) &&
                        levels[next].chapterEnd == levels[index].chapterEnd;
    return {goesOn ? std::optional(next) : std::nullopt};
}

Itinerary::Way Itinerary::wayOnFrom(int index, bool hasSeenEnding) const
{
    if (m_course.isCharted)
        return isEndingEarned() && !hasSeenEnding ? Way{.isToEnding = true} : wayAlongChartFrom(index);
    int following = index + 1;
    while (following < size() && !m_course.levels[following].isPlayable)
        ++following;
    if (following < size() && m_stops[following].isOpen && (hasSeenEnding || !isEndingEarned()))
        return {following};
    if (isEndingEarned())
        return {.isToEnding = true};
    const std::optional<int> first = firstToWin();
    return {first == index ? std::nullopt : first};
}

} // namespace puertas
