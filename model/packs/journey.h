#pragma once

#include "model/packs/campaign.h"

namespace puertas {

/// How far a player has got through a campaign: which levels are open, whether its ending is earned, and what
/// still counts from its other editions.
///
/// A level is open if it has been won or was open before, in any edition. Otherwise its chapter must ask for
/// no more stars than the player has, and fewer than `openAtOnce` required levels before it must be left.
class Journey {
public:
    /// The stars of the record under a key; nothing if there is none.
    using StarsAt = std::function<std::optional<int>(const QString& recordKey)>;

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

    /// `known` has the outlines of all the packs that the player has had, oldest first.
    Journey(CampaignPtr campaign, const StarsAt& starsAt, const std::vector<packs::Outline>& known = {});

    const CampaignPtr& campaign() const { return m_campaign; }
    const Stop& at(int index) const { return m_stops[index]; }
    /// The first level that is open and not won.
    std::optional<CampaignLevel> next() const;
    /// Whether all the required levels of a level's chapter are passed.
    bool isChapterDone(int index) const;
    /// Likewise, and no later level of it is passed.
    bool closesChapter(int index) const;
    bool isEndingEarned() const { return m_wasFinished || isDone(0, int(m_stops.size())); }
    /// Since the edition that the player had before, if there was one.
    const std::optional<packs::Changes>& changes() const { return m_changes; }
    /// Whether those are still of interest: the player has yet to begin this edition, or to win what is new.
    bool hasNews() const;
    /// With what is open and earned by now.
    packs::Outline outline() const;

private:
    void inheritFrom(const packs::Outline& other, const StarsAt& starsAt);
    void noteChangesSince(const packs::Outline& previous);
    void openLevels();
    bool isRequired(int index) const;
    /// Where none is required, they all are.
    bool isDone(int first, int end) const;

    CampaignPtr m_campaign;
    std::vector<Stop> m_stops;
    std::optional<packs::Changes> m_changes;
    bool m_wasFinished = false;
    bool m_isKnown = false; ///< The player has had this very edition.
};

} // namespace puertas
