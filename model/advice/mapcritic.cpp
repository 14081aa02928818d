#include "model/advice/critic.h"

#include "model/rules/snake/solver/fairdeal.h"
#include "model/snake/analysis/exploration.h"
#include "model/snake/analysis/parts.h"
#include "model/snake/analysis/pitfalls.h"
#include "model/snake/analysis/shortcuts.h"

namespace puertas::snake {
namespace {

using advice::Aim;
using advice::Appraisal;
using advice::Tweak;

/// A map's idea is what is marked on it or, with no marks, the parts that matter and that no win gets round.
/// It is kept if no more of those can be got round, or make no difference to par, than before.
class MapCritic final : public advice::Critic {
public:
    MapCritic(Map map, packs::Judgement judgement, Aim aim, const IsCancelled& isCancelled)
        : m_map(std::move(map)), m_judgement(std::move(judgement)), m_tightens(aim.kind == Aim::Kind::Tighter)
    {
        if (!m_map.seed && dependsOnSeed(m_map))
            m_shortestPar = shortestFairPar; // Or else players would be dealt another.
        m_map.seed = m_judgement.seed;
        const Board board = boardOf(m_map);
        const Solution& best = m_judgement.solution;
        if (!best.isWinnable()) {
            m_cellsOfInterest = exploreReach(board, isCancelled).reached.find(true);
            m_cellsOfInterest.push_back(board.start.situation.snake);
            return;
        }
        if (solve(board, board.start, isCancelled, Budget::Glance).isWinnable())
            m_budget = Budget::Glance;
        m_cellsOfInterest = trackOf(board, best.moves);
        for (const Cell mark : m_map.intent.mustUse) {
            if (isCancelled())
                return;
            const Shortcut shortcut = findShortcut(board, mark, isCancelled, m_budget);
            m_shortcuts += shortcut.solution.isWinnable();
            std::ranges::copy(shortcut.track, std::back_inserter(m_cellsOfInterest));
        }
        m_idleMarks = idleMarksOn(m_map, best.par(), isCancelled);
        if (m_tightens)
            m_slack = slackOf(board, best.moves, isCancelled);
        if (m_map.intent.mustUse.empty())
            markWhatItNeeds(board, isCancelled);
    }

    std::vector<Tweak> tweaks() const override { return advice::tweaksOf(m_map, m_cellsOfInterest); }

    std::optional<Appraisal> appraise(const Tweak& tweak, const IsCancelled& isCancelled) const override
    {
        const Map map = tweak.appliedTo(m_map);
        const Solution best = solveDraft(map, isCancelled, m_budget);
        if (best.par() < m_shortestPar ||
            (tweak.addsPart && best.par() == m_judgement.par)) // The new part might be idle.
            return std::nullopt;
        const packs::Judgement after = packs::scored(map, packs::judgementOf(best, *map.seed), isCancelled);
        const int difficulty = *after.difficulty;
        if (tweak.addsPart && after.par > m_judgement.par && difficulty < m_judgement.difficulty)
            return std::nullopt; // More to do may water a level down, but is no way to make it easier.
        return Appraisal{after,
                         [par = after.par, difficulty] {
                             //: After a suggested edit: %1 is the fewest turns to win; %2 is the
                             //: difficulty, 0 to 100.
                             return Tr::tr("Par %1, dificultad %2").arg(par).arg(difficulty);
                         },
                         m_tightens ? tighteningOf(map, after, isCancelled) : 0};
    }

    bool keepsIdea(const Tweak& tweak, const Appraisal& appraisal,
                   const IsCancelled& isCancelled) const override
    {
        const Map map = tweak.appliedTo(m_map);
        return shortcutsOn(map, isCancelled) <= m_shortcuts &&
               idleMarksOn(map, appraisal.judgement.par, isCancelled) <= m_idleMarks;
    }

private:
    static Board boardOf(const Map& seeded) { return Board(*deal(seeded, *seeded.seed)); }

    bool hasShortcut(const Board& board, Cell mark, const IsCancelled& isCancelled) const
    {
        return !isCancelled() && findShortcut(board, mark, isCancelled, m_budget).solution.isWinnable();
    }

    bool keepsParWithout(const Part& part, const Map& map, int par, const IsCancelled& isCancelled) const
    {
        return !isCancelled() && solveDraft(without(map, part), isCancelled, m_budget).par() == par;
    }

    int shortcutsOn(const Map& map, const IsCancelled& isCancelled) const
    {
        const Board board = boardOf(map);
        return int(std::ranges::count_if(map.intent.mustUse,
                                         [&](Cell mark) { return hasShortcut(board, mark, isCancelled); }));
    }

    int idleMarksOn(const Map& map, int par, const IsCancelled& isCancelled) const
    {
        return int(std::ranges::count_if(partsOf(map), [&](const Part& part) {
            return part.isOnAnyOf(map.intent.mustUse) && keepsParWithout(part, map, par, isCancelled);
        }));
    }

    void markWhatItNeeds(const Board& board, const IsCancelled& isCancelled)
    {
        std::vector<Cell> marks;
        for (const Part& part : partsOf(m_map)) {
            if (isCancelled())
                return;
            const Cells ground = groundOfUse(board, part.at());
            if (std::ssize(marks) < limits::marks &&
                std::ranges::find_first_of(m_cellsOfInterest, ground) != m_cellsOfInterest.end() &&
                !keepsParWithout(part, m_map, m_judgement.par, isCancelled) &&
                !hasShortcut(board, part.at(), isCancelled))
                marks.push_back(part.at());
        }
        m_map.intent.mustUse = marks;
    }

    /// A closed shortcut counts for most, then an idle part less, then each move less that is as good as the
    /// best.
    int tighteningOf(const Map& map, const packs::Judgement& after, const IsCancelled& isCancelled) const
    {
        if (after.par < m_judgement.par || *after.difficulty < *m_judgement.difficulty - advice::hardlyEasier)
            return 0;
        const bool dropsIdlePart =
            after.par == m_judgement.par && partsOf(map).size() < partsOf(m_map).size() &&
            asksTheSame(m_map, m_judgement.solution, map, isCancelled, m_budget).value_or(false);
        return 1000 * (m_shortcuts - shortcutsOn(map, isCancelled)) + 100 * dropsIdlePart + m_slack -
               slackOf(boardOf(map), after.solution.moves, isCancelled);
    }

    Map m_map; ///< With its seed, and its idea marked.
    packs::Judgement m_judgement;
    bool m_tightens;
    Budget m_budget = Budget::Brief;
    std::vector<Cell> m_cellsOfInterest;
    int m_shortestPar = 1;
    int m_shortcuts = 0;
    int m_idleMarks = 0;
    int m_slack = 0;
};

} // namespace
} // namespace puertas::snake

namespace puertas::advice {

std::shared_ptr<const Critic> criticOf(const snake::Map& map, const packs::Judgement& judgement, Aim aim,
                                       const IsCancelled& isCancelled)
{
    return std::make_shared<snake::MapCritic>(map, judgement, aim, isCancelled);
}

} // namespace puertas::advice
