#include "app/window/menus/gamelist.h"

#include "app/games/halloween/halloweenmodule.h"
#include "app/games/snake/snakemodule.h"
#include "app/games/tower/towermodule.h"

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

} // namespace puertas
