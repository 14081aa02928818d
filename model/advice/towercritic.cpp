#include "model/advice/critic.h"

#include "model/rules/tower/bots/simulation.h"

namespace puertas::tower {
namespace {

/// No tweak adds or takes away a door or a link, so a tower keeps its idea if it stays fair, or gets no less
/// so.
class TowerCritic final : public advice::Critic {
public:
    TowerCritic(Tower tower, advice::Aim aim, const IsCancelled& isCancelled)
        : m_tower(std::move(tower)), m_evens(aim.kind == advice::Aim::Kind::Tighter),
          m_tally(tallyOf(m_tower, isCancelled))
    {
    }

    std::vector<advice::Tweak> tweaks() const override { return advice::tweaksOf(m_tower); }

    std::optional<advice::Appraisal> appraise(const advice::Tweak& tweak,
                                              const IsCancelled& isCancelled) const override
    {
        const Tower tower = tweak.appliedTo(m_tower);
        const packs::Judgement after = packs::scored(tower, packs::judge(tower, isCancelled), isCancelled);
        if (after.verdict != Verdict::Winnable)
            return std::nullopt;
        const int difficulty = *after.difficulty;
        //: %1 is a tower's difficulty after a suggested edit, from 0 to 100.
        if (!m_evens)
            return advice::Appraisal{after, [difficulty] { return Tr::tr("Dificultad %1").arg(difficulty); }};

        constexpr int leadByChance = 4;
        const RaceTally tally = tallyOf(tower, isCancelled);
        const auto shares = [tally] {
            //: %1 and %2 are the percentages of races that each wins, after a suggested edit.
            return Tr::tr("Mario gana el %1% y Luigi el %2%")
                .arg(tally.percentWonBy(Mario))
                .arg(tally.percentWonBy(Luigi));
        };
        return advice::Appraisal{after, shares, m_tally.lead() - tally.lead() - leadByChance};
    }

    bool keepsIdea(const advice::Tweak& tweak, const advice::Appraisal&,
                   const IsCancelled& isCancelled) const override
    {
        return m_evens || tallyOf(tweak.appliedTo(m_tower), isCancelled).lead() <=
                              std::max(m_tally.lead(), RaceTally::widestFairLead);
    }

private:
    static RaceTally tallyOf(const Tower& tower, const IsCancelled& isCancelled)
    {
        return tallyRaces(tower, RaceTally::usualRaces, isCancelled);
    }

    Tower m_tower;
    bool m_evens;
    RaceTally m_tally;
};

} // namespace
} // namespace puertas::tower

namespace puertas::advice {

std::shared_ptr<const Critic> criticOf(const tower::Tower& tower, const packs::Judgement&, Aim aim,
                                       const IsCancelled& isCancelled)
{
    return std::make_shared<tower::TowerCritic>(tower, aim, isCancelled);
}

} // namespace puertas::advice
