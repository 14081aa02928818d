#include "app/games/halloween/halloweenmodule.h"
#include "app/games/snake/snakemodule.h"
#include "app/games/tower/towermodule.h"

namespace puertas {

const GameModule& moduleOf(Game game)
{
    switch (game) {
    case Game::Halloween: return halloween::gameModule();
    case Game::Tower: return tower::gameModule();
    case Game::Snake: break;
    }
    return snake::gameModule();
}

} // namespace puertas
