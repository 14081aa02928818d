#include "model/core/leave.h"

#ifdef __MINGW32__
#include <cstdio>
#include <qt_windows.h>
#endif

namespace puertas {

int leave(int status)
{
#ifdef __MINGW32__
    std::fflush(nullptr);
    TerminateProcess(GetCurrentProcess(), UINT(status));
#endif
    return status;
}

} // namespace puertas
