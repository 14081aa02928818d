#include "resources/levels/campaign.h"

#include "model/core/tr.h"
#include "model/files/content.h"

namespace puertas {
namespace {

constexpr std::array campaignLevels{
    CampaignLevel{Game::Snake, "centinela", QT_TRANSLATE_NOOP("Campaign", "El centinela"),
                  QT_TRANSLATE_NOOP("Campaign", "Un guardia solo ve las cuatro celdas que tiene al lado.")},
    CampaignLevel{Game::Tower, "tres-pisos", QT_TRANSLATE_NOOP("Campaign", "Tres pisos"),
                  QT_TRANSLATE_NOOP("Campaign", "En cada piso, una sola puerta baja.")},
};

} // namespace

QString CampaignLevel::path() const
{
    return QString(":/levels/%1.%2").arg(id, game == Game::Snake ? files::mapSuffix : files::towerSuffix);
}

QString CampaignLevel::name() const
{
    return QCoreApplication::translate("Campaign", sourceName);
}

QString CampaignLevel::lesson() const
{
    return QCoreApplication::translate("Campaign", sourceLesson);
}

Level CampaignLevel::load() const
{
    Level level = *files::loadLevel(path());
    infoOf(level).name = name();
    return level;
}

std::vector<const CampaignLevel*> campaignOf(Game game)
{
    std::vector<const CampaignLevel*> levels;
    for (const CampaignLevel& level : campaignLevels)
        if (level.game == game)
            levels.push_back(&level);
    return levels;
}

const CampaignLevel* findCampaignLevel(const QString& id)
{
    const auto* found =
        std::ranges::find_if(campaignLevels, [&](const CampaignLevel& level) { return id == level.id; });
    return found == campaignLevels.end() ? nullptr : found;
}

} // namespace puertas
