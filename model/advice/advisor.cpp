#include "model/advice/advisor.h"

namespace puertas::advice {

QString Suggestion::outcome() const
{
    //: %1 is such as "Par 12, dificultad 20".
    return isGentlest ? Tr::tr("%1: el arreglo más suave").arg(appraisal.outcome()) : appraisal.outcome();
}

Advisor::Advisor(Level level, packs::Judgement judgement, Aim aim)
    : m_level(std::make_shared<Level>(std::move(level))), m_judgement(std::move(judgement)), m_aim(aim)
{
}

std::vector<Suggestion> Advisor::suggestions() const
{
    std::vector<Suggestion> all = m_best;
    if (m_gentlest && m_gentlest->appraisal.difficulty() < all.front().appraisal.difficulty()) {
        std::erase_if(all, [this](const Suggestion& other) {
            return other.appraisal.difficulty() <= m_gentlest->appraisal.difficulty();
        });
        if (std::ssize(all) == mostSuggestions)
            all.pop_back();
        all.push_back(*m_gentlest);
    }
    return all;
}

void Advisor::step(const IsCancelled& isCancelled)
{
    if (!m_round)
        return beginRound(isCancelled);
    consider(m_round->tweaks[m_tried++], isCancelled);
    if (stepsLeft() == 0 && needsAnotherRound()) {
        m_builtOn = m_best.front();
        m_round = nullptr;
        m_tried = 0;
    }
}

void Advisor::beginRound(const IsCancelled& isCancelled)
{
    Level level = *m_level;
    if (m_builtOn)
        m_builtOn->tweak.apply(level);
    else
        m_judgement = packs::scored(level, m_judgement, isCancelled);
    const packs::Judgement& judgement = m_builtOn ? m_builtOn->appraisal.judgement : m_judgement;
    const auto critic =
        std::visit([&](const auto& kind) { return criticOf(kind, judgement, m_aim, isCancelled); }, level);
    m_round = std::make_shared<Round>(Round{critic, critic->tweaks()});
    ++m_rounds;
}

bool Advisor::needsAnotherRound() const
{
    constexpr int mostRounds = 3;
    constexpr int nearEnough = 3;
    return m_aim.kind == Aim::Kind::Near && m_rounds < mostRounds && !m_best.empty() &&
           (!m_builtOn || m_best.front().merit > m_builtOn->merit) &&
           std::abs(m_best.front().appraisal.difficulty() - m_aim.difficulty) > nearEnough;
}

void Advisor::consider(const Tweak& tweak, const IsCancelled& isCancelled)
{
    const Critic& critic = *m_round->critic;
    const std::optional<Appraisal> after = critic.appraise(tweak, isCancelled);
    if (!after)
        return;
    Suggestion suggestion{m_builtOn ? m_builtOn->tweak.then(tweak) : tweak, *after, meritOf(*after)};
    if (m_aim.kind != Aim::Kind::Repair) {
        if (wouldKeep(suggestion) && critic.keepsIdea(tweak, *after, isCancelled))
            keep(suggestion);
        return;
    }
    const int forItsIdea = critic.keepsIdea(tweak, *after, isCancelled) ? 2 * Difficulty::hardest : 0;
    suggestion.merit += forItsIdea;
    if (wouldKeep(suggestion))
        keep(suggestion);
    if (const int gentleness = forItsIdea - after->difficulty(); !m_gentlest || gentleness > m_gentleness) {
        m_gentlest = {tweak, *after, suggestion.merit, true};
        m_gentleness = gentleness;
    }
}

int Advisor::meritOf(const Appraisal& after) const
{
    const int before = m_judgement.difficulty.value_or(0);
    switch (m_aim.kind) {
    case Aim::Kind::Harder: // Of two that are as hard, the longer.
        return after.difficulty() > before
                   ? 2 * (after.difficulty() - before) + (after.judgement.par > m_judgement.par)
                   : 0;
    case Aim::Kind::Easier: return before - after.difficulty();
    case Aim::Kind::Tighter: return after.tightening;
    case Aim::Kind::Near:
        return std::abs(before - m_aim.difficulty) - std::abs(after.difficulty() - m_aim.difficulty);
    case Aim::Kind::Repair: break;
    }
    return 1 + after.difficulty();
}

bool Advisor::wouldKeep(const Suggestion& suggestion) const
{
    const auto rival = std::ranges::find(m_best, suggestion.tweak.family,
                                         [](const Suggestion& other) { return other.tweak.family; });
    const int toBeat = rival != m_best.end()                   ? rival->merit
                       : std::ssize(m_best) == mostSuggestions ? m_best.back().merit
                                                               : 0;
    return suggestion.merit > std::max(toBeat, m_builtOn ? m_builtOn->merit : 0);
}

void Advisor::keep(const Suggestion& suggestion)
{
    std::erase_if(m_best,
                  [&](const Suggestion& other) { return other.tweak.family == suggestion.tweak.family; });
    m_best.insert(std::ranges::upper_bound(m_best, suggestion.merit, std::greater(), &Suggestion::merit),
                  suggestion);
    if (std::ssize(m_best) > mostSuggestions)
        m_best.pop_back();
}

} // namespace puertas::advice
