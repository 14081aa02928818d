#include "app/session/session.h"

#include "app/widgets/picture.h"
#include "model/core/tr.h"

namespace puertas {

std::optional<Ending::Offer> offerAfter(const Challenge& won)
{
    if (const Generator* generator = won.generator(); generator && generator->next)
        return Ending::Offer{generator->nextCaption, Challenge{won.game, generator->next()}};
    const CampaignLevel* level = won.campaignLevel();
    return level ? std::optional(Ending::Offer{{}, Onward{*level}}) : std::nullopt;
}

void Session::brief(const Text& otherwise)
{
    emit view().narrated([this, otherwise] {
        return m_challenge.briefing().isEmpty() ? otherwise() : m_challenge.briefing();
    });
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

QString spokenStars(int stars)
{
    //: %n is the stars earned on a level, often for screen readers, or those a hat takes.
    return Tr::tr("%n estrella(s)", nullptr, stars);
}

} // namespace puertas
