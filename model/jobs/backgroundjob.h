#pragma once

#include "model/rules/core/cancel.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace puertas {

/// Runs work off the UI thread, and delivers only the result of the latest request, so a stale answer
/// is never shown. The work must own all that it uses, since it may outlive the job.
class BackgroundJob {
public:
    BackgroundJob() = default;
    ~BackgroundJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    bool isRunning() const { return m_watcher != nullptr; }

    /// `work` takes an IsCancelled. `deliver` gets its result, on the calling thread.
    template <typename Work, typename Deliver>
    void start(Work work, Deliver deliver)
    {
        using Answer = std::invoke_result_t<Work, IsCancelled>;
        cancel();
        auto* watcher = new QFutureWatcher<Answer>;
        m_watcher = watcher;
        QObject::connect(
            watcher, &QFutureWatcherBase::finished, watcher, [this, watcher, deliver = std::move(deliver)] {
                m_watcher = nullptr;
                watcher->disconnect(); // In Qt 6.4, taking a result can make its future finish again.
                watcher->deleteLater();
                deliver(watcher->future().takeResult());
            });
        // With a thread for each core and no more, two searches would keep a quick job waiting.
        constexpr int threadsPerCore = 4;
        QThreadPool* pool = QThreadPool::globalInstance();
        pool->setMaxThreadCount(threadsPerCore * std::max(2, QThread::idealThreadCount()));
        watcher->setFuture(QtConcurrent::run([work = std::move(work)](QPromise<Answer>& promise) {
            promise.addResult(work([&promise] { return promise.isCanceled(); }));
        }));
    }

    void cancel()
    {
        if (m_watcher)
            m_watcher->cancel();
        delete std::exchange(m_watcher, nullptr);
    }

private:
    QFutureWatcherBase* m_watcher = nullptr;
};

} // namespace puertas
