#include "app/game/gamemodule.h"

#include "app/halloween/halloweenmodule.h"
#include "app/snake/snakemodule.h"
#include "app/tower/towermodule.h"

namespace puertas {

const GameModule& moduleOf(Game game)
{
    static const halloween::Module halloween;
    static const tower::Module tower;
    static const snake::Module snake;
    switch (game) {
    case Game::Halloween: return halloween;
    case Game::Tower: return tower;
    case Game::Snake: break;
    }
    return snake;
}

QString posterOf(Game game)
{
    return "card-" + gameNames[game] + ".png";
}

QString challengeOf(const CampaignLevel& level)
{
    return QString("campaign/") + level.id;
}

const CampaignLevel* levelAfter(const CampaignLevel& level)
{
    const auto levels = campaignOf(level.game);
    const auto next = std::ranges::find(levels, &level) + 1;
    return next == levels.end() ? nullptr : *next;
}

} // namespace puertas
