#include "app/scene/tickclock.h"

namespace puertas {

void TickClock::setRunning(bool running)
{
    if (running == isRunning())
        return;
    m_lastTime = 0;
    if (running)
        start();
    else
        stop();
}

void TickClock::hurry()
{
    if (!isRunning() || m_owed < 0)
        return;
    --m_owed;
    m_tick();
}

void TickClock::updateCurrentTime(int milliseconds)
{
    constexpr int longestCatchUp = 200;
    m_owed +=
        std::min(milliseconds - std::exchange(m_lastTime, milliseconds), longestCatchUp) * m_rate / 1000;
    while (m_owed >= 1 && isRunning()) {
        --m_owed;
        m_tick();
    }
}

} // namespace puertas
