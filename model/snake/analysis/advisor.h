#pragma once

#include "model/rules/core/names.h"
#include "model/rules/snake/solver/solver.h"
#include "model/snake/analysis/tweaks.h"
#include "model/snake/map.h"

#include <memory>

namespace puertas::snake {

/// What a designer wants of a suggestion. Tighter is no easier, with fewer shortcuts, idle parts or equally
/// good moves.
enum class Aim { Harder, Easier, Tighter, Winnable };
inline constexpr auto aimNames = namesOf<Aim>(
    "harder", "easier", "tighter"); ///< The last is not asked for: a map that cannot be won has no other.

struct Suggestion {
    Tweak tweak;
    int par;
    int difficulty;
    int merit;
};

/// Its par and difficulty.
QString outcomeOf(const Suggestion& suggestion);

/// Tries small edits of a map, a few at each step like a Review, and keeps the best for an aim. Each leaves
/// the map winnable, and opens no shortcut.
class Advisor {
public:
    static constexpr int mostSuggestions = 4;

    /// The map has a seed and no errors. `best` is the solver's answer, which must be a win unless that is
    /// the aim.
    Advisor(const Map& seeded, const Solution& best, Aim aim);

    Aim aim() const { return m_aim; }
    /// The best first, and no two of one family.
    const std::vector<Suggestion>& suggestions() const { return m_suggestions; }
    int stepsTaken() const { return m_tried; }
    int stepsLeft() const { return m_tweaks ? int(m_tweaks->size()) - m_tried : 1; }
    void step(const IsCancelled& isCancelled);

private:
    struct Measures {
        int par = 0;
        int difficulty = 0;
        int shortcuts = 0;
        int slack = 0;
        bool dropsIdlePart = false;
    };

    void begin(const IsCancelled& isCancelled);
    Measures measure(const Map& seeded, const Solution& best, const IsCancelled& isCancelled) const;
    void consider(const Tweak& tweak, const IsCancelled& isCancelled);
    /// It is worth suggesting above 0.
    int meritOf(const Measures& after) const;

    std::shared_ptr<const Map> m_map;
    Solution m_best;
    Aim m_aim;
    Budget m_budget = Budget::Glance;
    Measures m_before;
    std::shared_ptr<const std::vector<Tweak>> m_tweaks;
    int m_tried = 0;
    std::vector<Suggestion> m_suggestions;
};

} // namespace puertas::snake
