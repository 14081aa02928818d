#pragma once

#include "model/rules/core/cancel.h"

#include <QSemaphore>

namespace puertas {

/// Lets jobs run on every core in little more memory than one takes. Any may search while it stays small, and
/// one at a time may grow large: another that would, waits for it. No result depends on that.
class SearchRoom {
public:
    /// How many jobs to run at once.
    static int seats();

    /// `work` takes an IsCancelled, which it must pass on to its searches.
    template <typename Work>
    auto run(const Work& work, const IsCancelled& isCancelled)
    {
        QSemaphoreReleaser turnToGrow;
        return work(IsCancelled::mindingMemory([&](std::int64_t bytesHeld) {
            waitForRoom(bytesHeld, turnToGrow, isCancelled);
            return isCancelled();
        }));
    }

private:
    void waitForRoom(std::int64_t bytesHeld, QSemaphoreReleaser& turnToGrow, const IsCancelled& isCancelled);

    QSemaphore m_turns{1};
};

} // namespace puertas
