#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"

namespace puertas::cli {

Exit run(const Command& command);

// In files of their own.

Exit execute(const Analyze& request);
Exit execute(const PrintReplay& request);
Exit execute(const Convert& request);
Exit execute(const MakePack& request);
Exit execute(const ListLevels& request);
Exit execute(const PrintCode& request);
Exit execute(const PrintFeedback& request);
Exit execute(const CheckTranslation& request);

} // namespace puertas::cli
