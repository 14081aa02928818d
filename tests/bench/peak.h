#pragma once

#include <QTest>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace puertas::test {

/// Gives the most memory that this process has held as the running benchmark's result.
inline void reportPeakMemory()
{
#ifdef Q_OS_LINUX
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    QTest::setBenchmarkResult(qreal(usage.ru_maxrss) * 1024, QTest::BytesAllocated);
#else
    QSKIP("Reads the peak as Linux reports it.");
#endif
}

} // namespace puertas::test
