#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"

namespace puertas::cli {

Exit run(const Command& command);

// Each in a file of its own.
Exit execute(const Check& request);
Exit execute(const PrintReplay& request);

} // namespace puertas::cli
