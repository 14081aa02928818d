#pragma once

#include <QAbstractAnimation>

#include <functional>

namespace puertas {

/// Turns real time into whole ticks, in step with the animations. It catches up after a slow frame,
/// but not after a long stall.
class TickClock : public QAbstractAnimation {
public:
    explicit TickClock(std::function<void()> tick) : m_tick(std::move(tick)) {}

    void setRate(qreal ticksPerSecond) { m_rate = ticksPerSecond; }
    bool isRunning() const { return state() == Running; }
    void setRunning(bool running);

    /// Runs the coming tick now instead of at its time, so that a key shows at once. The clock never
    /// gets more than that one tick ahead.
    void hurry();

    int duration() const override { return -1; }

protected:
    void updateCurrentTime(int milliseconds) override;

private:
    std::function<void()> m_tick;
    qreal m_rate = 1;
    qreal m_owed = 0;
    int m_lastTime = 0;
};

} // namespace puertas
