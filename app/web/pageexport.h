#pragma once

#include "model/core/result.h"
#include "model/pack.h"

/// A pack as one web page. The page's own code is in `resources/web`, and its rules are `model/rules`,
/// compiled to WebAssembly. All that needs Qt is worked out here, so that the page only has to show it.
namespace puertas::web {

/// Why this build cannot, if it cannot.
std::optional<Failure> whyPagesCannotBeMade();

/// A level wears the skin, and a pack its own. Returns a sentence for each level that has errors or cannot be
/// won. It solves every level, so it may take long.
Result<QStringList> exportPage(const Work& work, const QString& path, const Skin& skin = {});

} // namespace puertas::web
