#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThreadPool>

#include <future>
#include <memory>

namespace puertas {

/// Runs work on a thread of its own, in order, and delivers every result. For work on files, where none may
/// be dropped and none should wait for a solver.
class JobQueue : public QObject {
    Q_OBJECT

public:
    JobQueue() { m_thread.setMaxThreadCount(1); }
    /// Waits for the work, and delivers no more.
    ~JobQueue() override { m_thread.waitForDone(); }

    /// `deliver` gets what `work` returns, on this object's thread.
    template <typename Work, typename Deliver>
    void add(Work work, Deliver deliver)
    {
        if (m_undelivered++ == 0)
            emit busyChanged(true);
        m_thread.start([this, work = std::move(work), deliver = std::move(deliver)] {
            QMetaObject::invokeMethod(this, [this, deliver, result = work()] {
                deliver(result);
                if (--m_undelivered == 0)
                    emit busyChanged(false);
            });
        });
    }

    /// For a result that another thread will wait for. The future outlives the queue.
    template <typename Work>
    auto promise(Work work)
    {
        const auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Work>()>>(std::move(work));
        auto future = task->get_future().share();
        m_thread.start([task] { (*task)(); });
        return future;
    }

    void waitForWork() { m_thread.waitForDone(); }
    /// Waits for the work, though not past the deadline, and delivers what is done.
    void finish(QDeadlineTimer deadline = QDeadlineTimer::Forever)
    {
        m_thread.waitForDone(int(deadline.remainingTime()));
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }

signals:
    void busyChanged(bool busy);

private:
    QThreadPool m_thread;
    int m_undelivered = 0;
};

} // namespace puertas
