#include "model/advice/critic.h"

#include "model/halloween/streetreview.h"
#include "model/jobs/steppedjob.h"

namespace puertas::halloween {
namespace {

/// A street's idea is what its best haul needs: Rolo, if it does, and each changing room that is not idle.
class StreetCritic final : public advice::Critic {
public:
    StreetCritic(Street street, packs::Judgement judgement, advice::Aim aim, const IsCancelled& isCancelled)
        : m_street(std::move(street)), m_judgement(std::move(judgement)),
          m_tightens(aim.kind == advice::Aim::Kind::Tighter), m_needs(needsOf(m_street, isCancelled))
    {
    }

    std::vector<advice::Tweak> tweaks() const override { return advice::tweaksOf(m_street); }

    std::optional<advice::Appraisal> appraise(const advice::Tweak& tweak,
                                              const IsCancelled& isCancelled) const override
    {
        const Street street = tweak.appliedTo(m_street);
        const packs::Judgement after = packs::scored(street, packs::judge(street, isCancelled), isCancelled);
        if (after.verdict != Verdict::Winnable)
            return std::nullopt;
        const int difficulty = *after.difficulty;
        const bool mayTighten = m_tightens && difficulty >= *m_judgement.difficulty - advice::hardlyEasier;
        return advice::Appraisal{after,
                                 [haul = after.par, difficulty] {
                                     //: After a suggested edit: %1 is the most candy to be had; %2 is the
                                     //: difficulty, 0 to 100.
                                     return Tr::tr("Botín %1, dificultad %2").arg(haul).arg(difficulty);
                                 },
                                 mayTighten ? m_needs.looseness - needsOf(street, isCancelled).looseness : 0};
    }

    bool keepsIdea(const advice::Tweak& tweak, const advice::Appraisal&,
                   const IsCancelled& isCancelled) const override
    {
        const Needs needs = needsOf(tweak.appliedTo(m_street), isCancelled);
        return needs.rooms >= m_needs.rooms && (needs.rolo || !m_needs.rolo);
    }

private:
    struct Needs {
        bool rolo = false;
        int rooms = 0;
        int looseness = 0; ///< For idle rooms, for Rolo if he is idle, and for steps to spare.
    };

    static Needs needsOf(const Street& street, const IsCancelled& isCancelled)
    {
        const StreetReview::Findings found = finished(StreetReview(street), isCancelled).findings();
        if (!found.best || found.best->candy == 0)
            return {};
        const bool needsRolo = found.needsRolo().value_or(false);
        const int idleRooms = int(found.idleRooms.size());
        return {needsRolo, int(street.rooms.size()) - idleRooms,
                100 * idleRooms + 10 * !needsRolo + street.steps - int(found.best->steps.size())};
    }

    Street m_street;
    packs::Judgement m_judgement;
    bool m_tightens;
    Needs m_needs;
};

} // namespace
} // namespace puertas::halloween

namespace puertas::advice {

std::shared_ptr<const Critic> criticOf(const halloween::Street& street, const packs::Judgement& judgement,
                                       Aim aim, const IsCancelled& isCancelled)
{
    return std::make_shared<halloween::StreetCritic>(street, judgement, aim, isCancelled);
}

} // namespace puertas::advice
