#pragma once

#include <functional>

namespace puertas {

/// Long jobs ask this now and then, from their own thread, and give up once it says true.
using IsCancelled = std::function<bool()>;

inline bool neverCancelled()
{
    return false;
}

} // namespace puertas
