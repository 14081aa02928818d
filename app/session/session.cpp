#include "app/session/session.h"

#include "app/widgets/picture.h"
#include "model/core/tr.h"

namespace puertas {

Ending::Offer offerAfter(const CampaignLevel& level)
{
    const std::optional<CampaignLevel> next = level.following();
    if (!next)
        return {[] { return Tr::tr("Ver el final"); }, level.campaign};
    const auto caption = [game = next->game()] {
        switch (game) {
        case Game::Halloween: return Tr::tr("Próxima calle");
        case Game::Tower: return Tr::tr("Próxima torre");
        case Game::Snake: break;
        }
        return Tr::tr("Próxima misión");
    };
    return {caption, *next};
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
    return QString(stars, u'★').leftJustified(mostStars, u'☆');
}

QString spokenStars(int stars)
{
    return Tr::tr("%n estrella(s)", nullptr, stars);
}

} // namespace puertas
