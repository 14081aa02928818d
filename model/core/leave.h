#pragma once

namespace puertas {

/// For main() to return through, once all its objects are gone. Built with MinGW it ends the process there
/// and then, because that runtime can hang as it is unloaded after threads have run.
int leave(int status);

} // namespace puertas
