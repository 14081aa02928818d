#include "app/cli/console.h"

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace puertas::cli {

void openConsole()
{
#ifdef Q_OS_WIN
    // A stream that goes to a file or a pipe is open already.
    const auto isClosed = [](FILE* stream) { return _get_osfhandle(_fileno(stream)) < 0; };
    const bool isAttached = AttachConsole(ATTACH_PARENT_PROCESS);
    for (FILE* stream : {stdout, stderr})
        if (isAttached && isClosed(stream))
            std::ignore = std::freopen("CONOUT$", "w", stream);
    for (FILE* stream : {stdin, stdout})
        if (!isClosed(stream) && !_isatty(_fileno(stream)))
            _setmode(_fileno(stream), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
#endif
}

} // namespace puertas::cli
