#pragma once

#include "model/snake/analysis/exploration.h"
#include "model/snake/analysis/parts.h"
#include "model/snake/analysis/shortcuts.h"
#include "model/snake/map.h"

#include <deque>
#include <memory>

namespace puertas::snake {

/// All that is asked of a mission once the solver has given its verdict.
///
/// It is found one step at a time, the quick answers first, so that a caller can show each as it comes, and
/// stop and go on at will. Parts are weighed twice if need be: all within a small budget, and then those that
/// this left open.
class Review {
public:
    struct Findings {
        std::optional<Exploration> reach; ///< If it cannot be won.
        std::vector<Shortcut> shortcuts;  ///< One for each mark, if it can be won.
        std::optional<Solution> sideGoal; ///< A win that meets it, if it has one and can be won.
        std::vector<PartFinding> parts;

        int count(Role role) const { return int(std::ranges::count(parts, role, &PartFinding::role)); }
    };

    /// Parts may be left out where the mission cannot be won, since they then have no role.
    enum class Scope { AllParts, PartsWithRoles };

    Review(const Map& dealt, const Solution& best, Scope scope = Scope::AllParts);

    const Findings& findings() const { return m_findings; }
    int stepsTaken() const { return m_stepsTaken; }
    int stepsLeft() const { return int(m_steps.size()); }
    void step(const IsCancelled& isCancelled);

private:
    struct Step {
        enum class Kind { Reach, Shortcut, SideGoal, Part, StubbornPart };
        Kind kind;
        int index = 0;
    };
    struct Subject {
        Map map;
        Board board;
        Solution best;
        std::vector<Part> parts;
    };

    std::shared_ptr<const Subject> m_subject;
    std::deque<Step> m_steps;
    int m_stepsTaken = 0;
    Findings m_findings;
};

/// Where Snake gets stuck, in one sentence.
QString describeMissedGoal(const Map& dealt, const Exploration& reach);

QString describeSideGoal(const Solution& solution);

} // namespace puertas::snake
