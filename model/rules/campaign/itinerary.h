#pragma once

#include "model/rules/campaign/outline.h"

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

namespace puertas {

/// All of a campaign that bears on the order of play.
struct Course {
    struct Leg {
        bool isPlayable = true;
        bool isOptional = false;
        // Of its chapter. One that is in none has a chapter of no levels.
        int starsAsked = 0;
        int chapterStart = 0;
        int chapterEnd = 0;
    };

    std::vector<Leg> levels;
    int openAtOnce = 0;     ///< How many levels that are still to be won are open; 0 for all.
    bool isCharted = false; ///< It is shown as a path, from which its optional levels branch off.
};

/// How far a player has got along a course: which levels are open, whether its ending is earned, and what
/// still counts from its other editions.
///
/// A level is open if it has been won or was open before, in any edition. Otherwise its chapter must ask for
/// no more stars than the player has, and fewer than `openAtOnce` required levels before it must be left.
/// A level on a branch waits instead for the one that it follows.
class Itinerary {
public:
    struct Stop {
        enum class News { None, Changed, Added };

        std::optional<int> stars = {};        ///< If it is won.
        std::optional<int> earlierStars = {}; ///< If it was won as another edition had it.
        bool isOpen = true;
        int starsLacking = 0;   ///< For its chapter.
        News news = News::None; ///< Since the edition before, until it is won.

        bool isPassed() const { return stars || earlierStars; }
        bool isOnlyWonEarlier() const { return !stars && earlierStars; }
        int bestStars() const { return std::max(stars, earlierStars).value_or(0); }
    };
    /// With neither a level nor the ending, it leads to the list of levels.
    struct Way {
        std::optional<int> level = {};
        bool isToEnding = false;
    };

    /// `starsAt` gives the stars of the record under a key, or nothing if there is none. `known` has the
    /// outlines of all the packs that the player has had, oldest first.
    template <typename Outline, typename StarsAt>
    Itinerary(Course course, const Outline& own, const StarsAt& starsAt, std::span<const Outline> known)
        : m_course(std::move(course))
    {
        for (const auto& item : own.levels)
            m_stops.push_back({.stars = starsAt(item.recordKey), .isOpen = false});
        const Outline* previous = nullptr;
        for (const Outline& other : known) {
            if (!areEditions(other, own))
                continue;
            inheritFrom(other, changesBetween(other, own), starsAt);
            m_isKnown = m_isKnown || other.isSameEditionAs(own);
            if (!m_isKnown)
                previous = &other;
        }
        if (previous)
            note(changesBetween(*previous, own));
        openLevels();
    }

    const Stop& at(int index) const { return m_stops[index]; }
    /// Whether or not it has been earned. That opens no other.
    void open(int index) { m_stops[index].isOpen = true; }
    /// The first level that is open and not won. Branches come last.
    std::optional<int> firstToWin() const;
    /// Where a player goes on to from a level: the ending once it is due, or else the next that is open. On
    /// a chart, the way keeps to its path or branch, and stops at the end of that or of its chapter.
    Way wayOnFrom(int index, bool hasSeenEnding) const;
    /// Whether all the required levels of a level's chapter are passed.
    bool isChapterDone(int index) const;
    /// Likewise, and no later level of it is passed.
    bool closesChapter(int index) const;
    bool isEndingEarned() const { return m_wasFinished || isDone(0, size()); }
    /// Since the edition that the player had before, if there was one.
    const std::optional<packs::Changes>& changes() const { return m_changes; }
    /// Whether those are still of interest: the player has yet to begin this edition, or to win what is new.
    bool hasNews() const;

    /// The course's outline, with what is open and earned by now.
    template <typename Outline>
    Outline marked(Outline outline) const
    {
        // Before the first win, nothing that is open has been earned.
        const bool hasBegun = std::ranges::any_of(m_stops, &Stop::isPassed);
        for (int index = 0; index < size(); ++index)
            outline.levels[index].wasOpen = hasBegun && m_stops[index].isOpen;
        outline.wasFinished = isEndingEarned();
        return outline;
    }

private:
    template <typename Outline, typename StarsAt>
    void inheritFrom(const Outline& other, const packs::Changes& changes, const StarsAt& starsAt)
    {
        m_wasFinished = m_wasFinished || other.wasFinished;
        for (int index = 0; index < size(); ++index)
            if (const std::optional<int> forerunner = changes.forerunners[index])
                m_stops[index].isOpen |= other.levels[*forerunner].wasOpen;
        for (const int index : changes.changed)
            m_stops[index].earlierStars = std::max(
                m_stops[index].earlierStars, starsAt(other.levels[*changes.forerunners[index]].recordKey));
    }

    int size() const { return int(m_stops.size()); }
    void note(packs::Changes changes);
    void openLevels();
    bool isRequired(int index) const;
    bool isOnBranch(int index) const { return m_course.isCharted && m_course.levels[index].isOptional; }
    Way wayAlongChartFrom(int index) const;
    /// Where none is required, they all are.
    bool isDone(int first, int end) const;

    Course m_course;
    std::vector<Stop> m_stops;
    std::optional<packs::Changes> m_changes;
    bool m_wasFinished = false;
    bool m_isKnown = false; ///< The player has had this very edition.
};

} // namespace puertas
