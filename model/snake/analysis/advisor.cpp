#include "model/snake/analysis/advisor.h"

#include "model/core/tr.h"
#include "model/rules/snake/history.h"
#include "model/snake/analysis/difficulty.h"
#include "model/snake/analysis/exploration.h"
#include "model/snake/analysis/parts.h"
#include "model/snake/analysis/shortcuts.h"
#include "model/snake/map.h"

namespace puertas::snake {

QString outcomeOf(const Suggestion& suggestion)
{
    return Tr::tr("Par %1, dificultad %2").arg(suggestion.par).arg(suggestion.difficulty);
}

Advisor::Advisor(const Map& seeded, const Solution& best, Aim aim)
    : m_map(std::make_shared<Map>(seeded)), m_best(best), m_aim(aim)
{
}

void Advisor::step(const IsCancelled& isCancelled)
{
    constexpr int tweaksPerStep = 4;
    if (!m_tweaks)
        return begin(isCancelled);
    for (int i = 0; i < tweaksPerStep && stepsLeft() > 0; ++i)
        consider((*m_tweaks)[m_tried++], isCancelled);
}

void Advisor::begin(const IsCancelled& isCancelled)
{
    const Board board(*deal(*m_map, *m_map->seed));
    std::vector<Cell> cellsOfInterest{board.start.situation.snake};
    if (m_best.isWinnable()) {
        if (!solve(board, board.start, isCancelled, Budget::Glance).isWinnable())
            m_budget = Budget::Quick;
        m_before = measure(*m_map, m_best, isCancelled);
        cellsOfInterest = trackOf(board, m_best.moves);
        for (const Cell mark : m_map->intent.mustUse)
            std::ranges::copy(findShortcut(board, mark, isCancelled, m_budget).track,
                              std::back_inserter(cellsOfInterest));
    } else {
        m_budget = Budget::Quick;
        std::ranges::copy(exploreReach(board, isCancelled).reached.find(true),
                          std::back_inserter(cellsOfInterest));
    }
    m_tweaks = std::make_shared<std::vector<Tweak>>(tweaksOf(*m_map, cellsOfInterest));
}

Advisor::Measures Advisor::measure(const Map& seeded, const Solution& best,
                                   const IsCancelled& isCancelled) const
{
    const Board board(*deal(seeded, *seeded.seed));
    const auto hasShortcut = [&](Cell mark) {
        return findShortcut(board, mark, isCancelled, m_budget).solution.isWinnable();
    };
    return {best.par(), measureDifficulty(board, best.moves, isCancelled).score(),
            int(std::ranges::count_if(seeded.intent.mustUse, hasShortcut)),
            m_aim == Aim::Tighter ? slackOf(board, best.moves, isCancelled) : 0};
}

void Advisor::consider(const Tweak& tweak, const IsCancelled& isCancelled)
{
    Map map = *m_map;
    tweak.apply(map);
    const Solution best = solveDraft(map, isCancelled, m_budget);
    if (!best.isWinnable() || (tweak.addsPart && best.par() == m_before.par)) // The new part might be idle.
        return;
    Measures after = measure(map, best, isCancelled);
    after.dropsIdlePart = m_aim == Aim::Tighter && after.par == m_before.par &&
                          partsOf(map).size() < partsOf(*m_map).size() &&
                          asksTheSame(*m_map, m_best, map, isCancelled, m_budget).value_or(false);
    const Suggestion suggestion{tweak, after.par, after.difficulty, meritOf(after)};
    const auto isRival = [&](const Suggestion& other) { return other.tweak.family == tweak.family; };
    const auto rival = std::ranges::find_if(m_suggestions, isRival);
    if (suggestion.merit <= (rival == m_suggestions.end() ? 0 : rival->merit))
        return;
    std::erase_if(m_suggestions, isRival);
    m_suggestions.insert(
        std::ranges::upper_bound(m_suggestions, suggestion.merit, std::greater(), &Suggestion::merit),
        suggestion);
    if (std::ssize(m_suggestions) > mostSuggestions)
        m_suggestions.pop_back();
}

int Advisor::meritOf(const Measures& after) const
{
    constexpr int hardlyEasier = -3;
    const int harder = after.difficulty - m_before.difficulty;
    const int closed = m_before.shortcuts - after.shortcuts;
    if (m_aim != Aim::Winnable && closed < 0)
        return 0;
    switch (m_aim) {
    case Aim::Harder: return 4 * harder + std::clamp(after.par - m_before.par, 0, 3);
    case Aim::Easier: return -harder;
    case Aim::Tighter:
        return harder < hardlyEasier || after.par < m_before.par
                   ? 0
                   : 1000 * closed + 100 * after.dropsIdlePart + m_before.slack - after.slack;
    case Aim::Winnable: break;
    }
    return 1 + after.difficulty + (after.shortcuts == 0 ? 100 : 0); // The one that spoils least.
}

} // namespace puertas::snake
