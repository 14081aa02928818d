#pragma once

#include "editor/kind/leveleditor.h"

namespace puertas::editor {

/// All that the window needs to know of a kind of document.
struct DocumentKind {
    Text pluralName;
    ActionSpec newDocument; ///< Its sprite is the kind's icon.
    std::function<Work()> blank;
    std::function<std::unique_ptr<LevelEditor>(Document&)> makeEditor;
};

/// In the order in which menus list them: the kinds of level, and then the pack.
const std::vector<DocumentKind>& documentKinds();
const DocumentKind& kindOf(const Work& work);

} // namespace puertas::editor
