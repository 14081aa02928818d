#include "app/session/session.h"

#include "app/widgets/picture.h"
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

QStringList picturesOf(const Record& record)
{
    QStringList pictures = starSprites(record.stars);
    if (record.feats.contains(Feat::Par))
        pictures << "medal.png";
    if (record.feats.contains(Feat::SideGoal))
        pictures << "flag.png";
    return pictures;
}

QString starsText(int stars)
{
    return QString(stars, u'★').leftJustified(snake::mostStars, u'☆');
}

} // namespace puertas
