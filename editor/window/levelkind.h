#pragma once

#include "editor/kind/leveleditor.h"

namespace puertas::editor {

/// All that the window needs to know of a kind of level.
struct LevelKind {
    Game game;
    Text pluralName;
    ActionSpec newLevel; ///< Its sprite is the kind's icon.
    std::function<Level()> blank;
    std::function<std::unique_ptr<LevelEditor>(Document&)> makeEditor;
};

/// In the order in which menus list them.
const std::vector<LevelKind>& levelKinds();
const LevelKind& kindOf(const Level& level);

} // namespace puertas::editor
