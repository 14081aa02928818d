#include "app/session/session.h"

#include "model/core/tr.h"

namespace puertas {

Ending::Offer offerAfter(const CampaignLevel& level)
{
    const std::optional<CampaignLevel> next = level.following();
    if (!next)
        return {[] { return Tr::tr("Ver el final"); }, level.campaign};
    return {[isTower = next->game() == Game::Tower] {
                return isTower ? Tr::tr("Próxima torre") : Tr::tr("Próxima misión");
            },
            *next};
}

} // namespace puertas
