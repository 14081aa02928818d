#include "model/packs/campaign.h"

#include "model/core/qtbridge.h"
#include "model/files/content.h"
#include "model/packs/collection.h"

#include <QFileInfo>
#include <QLocale>

#include <map>

namespace puertas {

Campaign::Campaign(Pack pack, Origin origin, QString id)
    : m_pack(std::move(pack)), m_origin(origin), m_id(std::move(id))
{
    for (const PackEntry& entry : m_pack.entries) {
        m_recordKeys << (origin == Origin::BuiltIn ? builtInRecordKeyOf(entry.recordName)
                                                   : ownRecordKeyOf(entry.level()));
        m_isPlayable.push_back(!hasErrors(problemsOf(entry.level())));
    }
    const auto gameOfEntry = [](const PackEntry& entry) { return gameOf(entry.level()); };
    if (m_pack.size() > 0 &&
        std::ranges::count(m_pack.entries, gameOfEntry(m_pack.entries.front()), gameOfEntry) == m_pack.size())
        m_game = gameOfEntry(m_pack.entries.front());
}

CampaignPtr Campaign::readAt(const QString& path, Pack pack)
{
    const QString stem = QFileInfo(path).completeBaseName();
    if (path == packs::pathOfPack(stem))
        return std::make_shared<Campaign>(std::move(pack), Origin::Installed, stem);
    const QString id = packs::idFor(pack);
    return std::make_shared<Campaign>(std::move(pack), Origin::Loose, id);
}

CampaignPtr Campaign::builtIn(Game game)
{
    static const std::map<Game, CampaignPtr> all = [] {
        std::map<Game, CampaignPtr> loaded;
        for (const Game each : gameNames.values()) {
            const Result<Pack> pack =
                packs::loadPack(":/levels/" + QString(gameNames[each]) + '.' + files::packSuffix);
            loaded[each] =
                pack ? std::make_shared<Campaign>(*pack, Origin::BuiltIn, gameNames[each]) : nullptr;
        }
        return loaded;
    }();
    return all.at(game);
}

CampaignPtr Campaign::find(const QString& id)
{
    if (const std::optional<Game> game = gameNames.find(id))
        return builtIn(*game);
    const Result<Pack> pack = packs::loadPack(packs::pathOfPack(id));
    return pack ? std::make_shared<Campaign>(*pack, Origin::Installed, id) : nullptr;
}

QString Campaign::translated(const QString& text) const
{
    if (m_origin == Origin::BuiltIn && !text.isEmpty())
        return QCoreApplication::translate("Campaign", qUtf8Printable(text));
    return m_pack.translated(text, QLocale().name());
}

QString Campaign::name() const
{
    return m_pack.info.name.isEmpty() ? Tr::tr("Paquete sin nombre") : translated(m_pack.info.name);
}

Pack Campaign::copyToEdit() const
{
    Pack copy = m_pack;
    if (m_origin != Origin::BuiltIn)
        return copy;
    for (QString* text : {&copy.info.name, &copy.description, &copy.closing})
        *text = translated(*text);
    for (PackEntry& entry : copy.entries)
        entry = PackEntry(translated(entry.level()), translated(entry.chapter));
    return copy;
}

Level Campaign::translated(Level level) const
{
    LevelInfo& info = infoOf(level);
    for (QString* text : {&info.name, &info.briefing, &info.tip})
        *text = translated(*text);
    return level;
}

std::optional<CampaignLevel> CampaignLevel::following() const
{
    for (int next = index + 1; next < campaign->pack().size(); ++next)
        if (campaign->isPlayableAt(next))
            return CampaignLevel{campaign, next};
    return std::nullopt;
}

QString CampaignLevel::name() const
{
    const QString& own = infoOf(entry().level()).name;
    return own.isEmpty() ? Tr::tr("Nivel %1").arg(index + 1) : campaign->translated(own);
}

Level CampaignLevel::load() const
{
    return campaign->translated(entry().level());
}

std::vector<CampaignLevel> levelsOf(const CampaignPtr& campaign)
{
    std::vector<CampaignLevel> levels(campaign ? campaign->pack().size() : 0);
    for (int index = 0; index < std::ssize(levels); ++index)
        levels[index] = {campaign, index};
    return levels;
}

std::vector<CampaignLevel> campaignOf(Game game)
{
    return levelsOf(Campaign::builtIn(game));
}

std::optional<CampaignLevel> findCampaignLevel(const QString& recordKey, const QString& campaignId)
{
    for (const QString& id : campaignId.isEmpty() ? joined(gameNames).split(", ") : QStringList{campaignId})
        for (const CampaignLevel& level : levelsOf(Campaign::find(id)))
            if (level.recordKey() == recordKey && level.campaign->isPlayableAt(level.index))
                return level;
    return std::nullopt;
}

QString sideGoalOf(const Level& level)
{
    const auto* map = std::get_if<snake::Map>(&level);
    return map && map->sideGoal ? snake::sideGoalNames[*map->sideGoal] : QString();
}

QString ownRecordKeyOf(const Level& level)
{
    return "play/" + files::playDigestOf(level);
}

} // namespace puertas
