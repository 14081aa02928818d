#pragma once

#include "model/jobs/backgroundjob.h"

#include <optional>

namespace puertas {

/// Works through a task off the UI thread, one step at a time, and has it to show between steps. A task is a
/// value that is cheap to copy, with `stepsLeft()` and `step(IsCancelled)`.
template <typename Task>
class SteppedJob {
public:
    /// `changed` is called after each step, and whenever it starts or stops.
    explicit SteppedJob(std::function<void()> changed) : m_changed(std::move(changed)) {}

    /// As the last whole step left it.
    const std::optional<Task>& task() const { return m_task; }
    bool isRunning() const { return m_job.isRunning(); }
    bool isUnfinished() const { return m_task && m_task->stepsLeft() > 0; }
    /// For a task that also has `stepsTaken()`.
    int percentDone() const
    {
        return isUnfinished() ? 100 * m_task->stepsTaken() / (m_task->stepsTaken() + m_task->stepsLeft()) : 0;
    }

    /// In place of any other. Without a task, it forgets that one.
    void start(std::optional<Task> task)
    {
        m_job.cancel();
        m_task = std::move(task);
        resume();
    }

    void stop()
    {
        m_job.cancel();
        m_changed();
    }

    void resume()
    {
        if (isUnfinished() && !isRunning()) {
            const auto step = [task = *m_task](const IsCancelled& isCancelled) {
                Task next = task;
                next.step(isCancelled);
                return next;
            };
            m_job.start(step, [this](Task task) { start(std::move(task)); });
        }
        m_changed();
    }

private:
    std::function<void()> m_changed;
    std::optional<Task> m_task;
    BackgroundJob m_job;
};

/// For a caller that can wait.
template <typename Task>
Task finished(Task task, const IsCancelled& isCancelled = neverCancelled)
{
    while (task.stepsLeft() > 0 && !isCancelled())
        task.step(isCancelled);
    return task;
}

} // namespace puertas
