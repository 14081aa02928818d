#pragma once

#include "model/core/difficulty.h"
#include "model/halloween/street.h"
#include "model/rules/halloween/solver/besthaul.h"

namespace puertas::halloween {

/// What a designer asks of a street without errors, one search at a time. It is a task for a SteppedJob.
class StreetReview {
public:
    struct Findings {
        std::optional<Haul> best;
        int greedy = 0; ///< It comes with the best.
        std::optional<Haul> withoutRolo;
        std::vector<Cell> idleRooms; ///< Those without which the best haul is proved to be the same.

        /// Nothing while that is not proved either way.
        std::optional<bool> needsRolo() const;
        int greedyPercent() const { return 100 * greedy / std::max(1, best->candy); }
    };

    explicit StreetReview(Street street) : m_street(std::move(street)) {}

    const Findings& findings() const { return m_findings; }
    int stepsLeft() const;
    void step(const IsCancelled& isCancelled);

private:
    void weighNextRoom(const IsCancelled& isCancelled);

    Street m_street;
    Findings m_findings;
    int m_roomsWeighed = 0;
};

/// Of a street that has candy to give. It is not calibrated on people.
Difficulty difficultyOf(const Street& street, const Haul& best);

/// One sentence for each finding besides the best haul.
QStringList describe(const StreetReview::Findings& findings);
QString describe(const Haul& best);

} // namespace puertas::halloween
