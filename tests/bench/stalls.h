#pragma once

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>
#include <QThreadPool>
#include <QTimer>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace puertas::test {

inline double heapMegabytes()
{
#ifdef __GLIBC__
    const auto heap = mallinfo2();
    return double(heap.uordblks + heap.hblkhd) / 1e6;
#else
    return 0;
#endif
}

/// Runs each step on its own turn of the event loop. Prints the time taken, the longest that the windows went
/// without answering, and the heap added.
inline void measure(const char* what, std::initializer_list<std::function<void()>> steps)
{
    const double heapBefore = heapMegabytes();
    QElapsedTimer whole;
    QElapsedTimer sinceAnswer;
    qint64 longestStall = 0;
    QTimer pulse;
    const auto answer = [&] { longestStall = std::max(longestStall, sinceAnswer.restart()); };
    pulse.callOnTimeout(answer);
    pulse.start(1);
    whole.start();
    sinceAnswer.start();
    for (const auto& step : steps) {
        step();
        answer();
        QApplication::processEvents();
        answer();
    }
    qInfo("%s: %lld ms, longest stall %lld ms, heap %+.1f MB", what, whole.elapsed(), longestStall,
          heapMegabytes() - heapBefore);
}

/// Until every background job has finished and delivered.
inline void waitForJobs()
{
    for (int quietTurns = 0; quietTurns < 3;) {
        QTest::qWait(2);
        quietTurns = QThreadPool::globalInstance()->activeThreadCount() == 0 ? quietTurns + 1 : 0;
    }
}

} // namespace puertas::test
