#include "app/session/guide.h"

#include "app/session/gamemodule.h"
#include "model/core/tr.h"

#include <QCryptographicHash>

namespace puertas {
namespace {

QString seenKeyOf(const Campaign& campaign, const QStringList& parts)
{
    const QByteArray all = (QStringList{campaign.id()} + parts).join('\n').toUtf8();
    return QCryptographicHash::hash(all, QCryptographicHash::Sha1).toHex().left(16);
}

QString endingKeyOf(const Campaign& campaign)
{
    return seenKeyOf(campaign, {"ending", QString::number(campaign.pack().edition)});
}

} // namespace

Text Guide::Way::caption() const
{
    if (level)
        return [game = level->game()] { return moduleOf(game).nextLevelCaption(); };
    if (isToEnding)
        return [] { return Tr::tr("Ver el final"); };
    return [] { return Tr::tr("Ver los niveles"); };
}

Guide::Way Guide::wayOnFrom(const CampaignLevel& level) const
{
    if (!m_progress)
        return {level.following(), !level.following()};
    const Journey journey = m_progress->journeyOf(level.campaign);
    const Itinerary::Way way =
        journey.wayOnFrom(level.index, m_progress->hasSeen(endingKeyOf(*level.campaign)));
    return {journey.levelAt(way.level), way.isToEnding};
}

std::vector<Dialogue> Guide::enter(const CampaignLevel& level) const
{
    if (!m_progress)
        return level.scenesBefore(level.beginsChapter());
    m_progress->markBegun(level.recordKey());
    m_progress->remember(level.campaign);
    return takeUnseen(level, "before", level.scenesBefore(true));
}

std::vector<Dialogue> Guide::leave(const CampaignLevel& level) const
{
    if (!m_progress)
        return level.scenesAfter(level.endsChapter());
    m_progress->remember(level.campaign);
    const Journey journey = m_progress->journeyOf(level.campaign);
    if (!journey.at(level.index).stars)
        return {};
    return takeUnseen(level, "after", level.scenesAfter(journey.isChapterDone(level.index)));
}

void Guide::reachEnding(const Campaign& campaign) const
{
    if (m_progress)
        m_progress->markSeen(endingKeyOf(campaign));
}

std::vector<Dialogue> Guide::takeUnseen(const CampaignLevel& level, const QString& moment,
                                        std::vector<Dialogue> scenes) const
{
    const std::vector<Dialogue> own =
        moment == "before" ? level.scenesBefore(false) : level.scenesAfter(false);
    std::erase_if(scenes, [&](const Dialogue& scene) {
        const bool isOwn = std::ranges::count(own, scene) > 0;
        QStringList lines{moment,
                          isOwn ? level.recordKey() : level.campaign->pack().chapterAt(level.index)->name};
        std::ranges::transform(scene, std::back_inserter(lines), &Speech::words);
        const QString key = seenKeyOf(*level.campaign, lines);
        const bool wasSeen = m_progress->hasSeen(key);
        m_progress->markSeen(key);
        return wasSeen;
    });
    return scenes;
}

} // namespace puertas
