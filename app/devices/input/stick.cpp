#include "app/devices/input/stick.h"

#include <algorithm>

namespace puertas {

void Stick::moveTo(QPoint position)
{
    constexpr int deadZone = 16000;
    constexpr int hysteresis = 5000;

    m_position = position;
    const PadButton strongest =
        std::max({PadButton::Up, PadButton::Down, PadButton::Left, PadButton::Right},
                 [this](PadButton a, PadButton b) { return leanTowards(a) < leanTowards(b); });
    const int lean = leanTowards(strongest);
    if (m_direction && leanTowards(*m_direction) + hysteresis >= std::max(lean, deadZone))
        return;
    m_direction = lean >= deadZone ? std::optional(strongest) : std::nullopt;
}

int Stick::leanTowards(PadButton direction) const
{
    switch (direction) {
    case PadButton::Up: return -m_position.y();
    case PadButton::Down: return m_position.y();
    case PadButton::Left: return -m_position.x();
    case PadButton::Right: return m_position.x();
    default: return 0;
    }
}

} // namespace puertas
