#include "editor/window/levelkind.h"

#include "editor/snake/mapeditor.h"
#include "editor/tower/edits/flooredits.h"
#include "editor/tower/towereditor.h"
#include "model/core/tr.h"

namespace puertas::editor {

const std::vector<LevelKind>& levelKinds()
{
    static const std::vector<LevelKind> kinds{
        {.game = Game::Snake,
         .pluralName = [] { return Tr::tr("Mapas de Snake"); },
         .newLevel = {"newMap", [] { return Tr::tr("&Mapa de Snake"); }, QKeySequence::New, "snake.png"},
         .blank = [] { return blankMap(); },
         .makeEditor = [](Document& document) { return std::make_unique<MapEditor>(document); }},
        {.game = Game::Tower,
         .pluralName = [] { return Tr::tr("Torres"); },
         .newLevel = {"newTower", [] { return Tr::tr("&Torre"); }, Qt::CTRL | Qt::Key_T,
                      "door-leaf-gold.png"},
         .blank = blankTower,
         .makeEditor = [](Document& document) { return std::make_unique<TowerEditor>(document); }},
    };
    return kinds;
}

const LevelKind& kindOf(const Level& level)
{
    return *std::ranges::find(levelKinds(), gameOf(level), &LevelKind::game);
}

} // namespace puertas::editor
