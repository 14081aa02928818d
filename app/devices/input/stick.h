#pragma once

#include "app/devices/input/padbutton.h"

#include <QPoint>

#include <optional>

namespace puertas {

/// Reads an analogue stick as at most one of the four directions. Taking a direction needs a firmer push
/// than keeping it, so a thumb that trembles on a boundary presses only once.
class Stick {
public:
    /// Each axis runs from -32768 to 32767, rightwards and downwards.
    void moveTo(QPoint position);
    QPoint position() const { return m_position; }
    std::optional<PadButton> direction() const { return m_direction; }

private:
    int leanTowards(PadButton direction) const;

    QPoint m_position;
    std::optional<PadButton> m_direction;
};

} // namespace puertas
