#include "model/packs/campaign.h"

#include "model/core/qtbridge.h"
#include "model/files/content.h"
#include "model/packs/collection.h"
#include "model/packs/texts.h"

#include <QFileInfo>
#include <QMutex>

#include <map>

namespace puertas {
namespace {

/// Levels are dealt, and so translated, on other threads.
struct {
    QMutex lock;
    QString code = "es";
} playersLanguage;

std::vector<Dialogue> spokenAmong(std::vector<Dialogue> scenes)
{
    for (Dialogue& scene : scenes)
        std::erase_if(scene, [](const Speech& speech) { return speech.words.trimmed().isEmpty(); });
    std::erase(scenes, Dialogue());
    return scenes;
}

} // namespace

Campaign::Campaign(Pack pack, Origin origin, QString id, QString language)
    : m_pack(std::move(pack)), m_origin(origin), m_id(std::move(id)), m_language(std::move(language))
{
    QStringList recordKeys;
    for (const PackEntry& entry : m_pack.entries) {
        recordKeys << (origin == Origin::BuiltIn ? builtInRecordKeyOf(entry.recordName)
                                                 : ownRecordKeyOf(entry.level()));
        m_isPlayable.push_back(!hasErrors(problemsOf(entry.level())));
    }
    m_outline = packs::outlineOf(m_pack, recordKeys);
    const auto gameOfEntry = [](const PackEntry& entry) { return gameOf(entry.level()); };
    if (m_pack.size() > 0 &&
        std::ranges::count(m_pack.entries, gameOfEntry(m_pack.entries.front()), gameOfEntry) == m_pack.size())
        m_game = gameOfEntry(m_pack.entries.front());
}

void Campaign::setPlayersLanguage(const QString& code)
{
    const QMutexLocker locker(&playersLanguage.lock);
    playersLanguage.code = code;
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
    const QMutexLocker locker(&playersLanguage.lock);
    return translated(text, m_language.isEmpty() ? playersLanguage.code : m_language);
}

QString Campaign::translated(const QString& text, const QString& language) const
{
    if (m_origin == Origin::BuiltIn && !text.isEmpty())
        return Tr::tr(qUtf8Printable(text));
    return packs::translated(m_pack, text, language);
}

QString Campaign::name() const
{
    return m_pack.info.name.isEmpty() ? Tr::tr("Paquete sin nombre") : translated(m_pack.info.name);
}

Pack Campaign::copyToEdit() const
{
    if (m_origin != Origin::BuiltIn)
        return m_pack;
    Pack copy = packs::reworded(m_pack, [this](const QString& text) { return translated(text); });
    for (PackEntry& entry : copy.entries)
        entry.recordName.clear();
    copy.language = packs::languageOfNewPack();
    return copy;
}

Level Campaign::translated(Level level) const
{
    return packs::reworded(std::move(level), [this](const QString& text) { return translated(text); });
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
    //: %1 is a level's number in its pack. It is a heading, or stands in for a missing name.
    return own.isEmpty() ? Tr::tr("Nivel %1").arg(index + 1) : campaign->translated(own);
}

QString CampaignLevel::chapter() const
{
    const Chapter* chapter = campaign->pack().chapterAt(index);
    return chapter ? campaign->translated(chapter->name) : QString();
}

std::vector<Dialogue> CampaignLevel::scenesBefore(bool withChapters) const
{
    const Chapter* chapter = withChapters ? campaign->pack().chapterAt(index) : nullptr;
    return spokenAmong({chapter ? chapter->story.before : Dialogue(), entry().story.before});
}

std::vector<Dialogue> CampaignLevel::scenesAfter(bool withChapters) const
{
    const Chapter* chapter = withChapters ? campaign->pack().chapterAt(index) : nullptr;
    return spokenAmong({entry().story.after, chapter ? chapter->story.after : Dialogue()});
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

} // namespace puertas
