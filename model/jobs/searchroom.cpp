#include "model/jobs/searchroom.h"

#include <QThread>

namespace puertas {

int SearchRoom::seats()
{
    static const int cores = QThread::idealThreadCount();
    return cores;
}

void SearchRoom::waitForRoom(std::int64_t bytesHeld, QSemaphoreReleaser& turnToGrow,
                             const IsCancelled& isCancelled)
{
    constexpr std::int64_t bytesForAllTheSmall = 24 * 1024 * 1024;
    constexpr int msBetweenLooks = 20;
    if (bytesHeld == 0) // It did not say.
        return;
    if (bytesHeld <= bytesForAllTheSmall / std::max(1, seats() - 1)) {
        turnToGrow = {};
        return;
    }
    while (!turnToGrow.semaphore() && !isCancelled())
        if (m_turns.tryAcquire(1, msBetweenLooks))
            turnToGrow = QSemaphoreReleaser(m_turns);
}

} // namespace puertas
