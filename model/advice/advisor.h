#pragma once

#include "model/advice/critic.h"

namespace puertas::advice {

struct Suggestion {
    Tweak tweak;
    Appraisal appraisal;
    int merit;
    bool isGentlest = false; ///< Of the repairs.

    /// What it would make of the level, in a few words.
    QString outcome() const;
};

/// Tries small edits of a level of any game, one at each step, and keeps the best for an aim. Each leaves the
/// level winnable and, unless it repairs it, with its idea.
///
/// One edit seldom reaches a given difficulty. So for that aim it goes on from the best that it has, with a
/// second edit and then a third.
class Advisor {
public:
    static constexpr int mostSuggestions = 4;

    /// The level has no errors, and is judged winnable unless the aim is to repair it.
    Advisor(Level level, packs::Judgement judgement, Aim aim);

    Aim aim() const { return m_aim; }
    /// The best first, and no two of one family. The best repair leaves the level hardest, and the one that
    /// leaves it easiest comes last.
    std::vector<Suggestion> suggestions() const;
    int stepsTaken() const { return m_tried; }
    int stepsLeft() const { return m_round ? int(m_round->tweaks.size()) - m_tried : 1; }
    void step(const IsCancelled& isCancelled);

private:
    /// The tweaks of the level, or of what earlier ones made of it.
    struct Round {
        std::shared_ptr<const Critic> critic;
        std::vector<Tweak> tweaks;
    };

    void beginRound(const IsCancelled& isCancelled);
    bool needsAnotherRound() const;
    void consider(const Tweak& tweak, const IsCancelled& isCancelled);
    /// It is worth suggesting above 0.
    int meritOf(const Appraisal& after) const;
    bool wouldKeep(const Suggestion& suggestion) const;
    void keep(const Suggestion& suggestion);

    std::shared_ptr<const Level> m_level;
    packs::Judgement m_judgement;
    Aim m_aim;
    std::optional<Suggestion> m_builtOn;
    int m_rounds = 0;
    std::shared_ptr<const Round> m_round;
    int m_tried = 0;
    std::vector<Suggestion> m_best;
    std::optional<Suggestion> m_gentlest;
    int m_gentleness = 0;
};

} // namespace puertas::advice
