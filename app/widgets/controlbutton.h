#pragma once

#include "app/devices/input/bindings.h"
#include <QAbstractButton>

namespace puertas {

/// A control's key and name, which can also be clicked. The keyboard stays with the game.
class ControlButton final : public QAbstractButton {
public:
    ControlButton(const Bindings& keys, Control control, std::function<void()> onClick);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace puertas
