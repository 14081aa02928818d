#pragma once

#include <QTimer>

#include <algorithm>

namespace puertas::test {

/// If not, it will do nothing by itself, and there is no need to wait and see.
inline bool hasRunningTimer(const QObject& object)
{
    return std::ranges::any_of(object.findChildren<QTimer*>(), &QTimer::isActive);
}

} // namespace puertas::test
