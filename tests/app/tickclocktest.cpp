#include "app/scene/tickclock.h"
#include "support/suite.h"

#include <QTest>

namespace puertas::test {

/// The clock's time is set by the test, with no event loop to advance it.
class TickClockTest : public QObject {
    Q_OBJECT

    int m_ticks = 0;
    std::optional<TickClock> m_clock;

private slots:
    void init()
    {
        m_ticks = 0;
        m_clock.emplace([this] { ++m_ticks; });
        m_clock->setRate(100);
        m_clock->setRunning(true);
    }

    void fractionsOfATickAddUp()
    {
        for (const auto& [time, ticks] : {std::pair(5, 0), {15, 1}, {20, 2}, {120, 12}}) {
            m_clock->setCurrentTime(time);
            QCOMPARE(m_ticks, ticks);
        }
    }

    void aLongStallIsNotCaughtUpWith()
    {
        m_clock->setCurrentTime(60'000);
        QCOMPARE(m_ticks, 20);
    }

    void hurryingBorrowsOneTickAtMost()
    {
        m_clock->hurry();
        m_clock->hurry();
        QCOMPARE(m_ticks, 1);
        m_clock->setCurrentTime(10);
        QCOMPARE(m_ticks, 1);
        m_clock->setCurrentTime(20);
        QCOMPARE(m_ticks, 2);
    }

    void aTickThatStopsTheClockIsTheLast()
    {
        m_clock.emplace([this] {
            ++m_ticks;
            m_clock->setRunning(false);
        });
        m_clock->setRate(100);
        m_clock->setRunning(true);
        m_clock->setCurrentTime(100);
        m_clock->hurry();
        QCOMPARE(m_ticks, 1);
    }
};

PUERTAS_SUITE(TickClockTest)

} // namespace puertas::test

#include "tickclocktest.moc"
