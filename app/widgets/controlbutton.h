#pragma once

#include "app/devices/input/bindings.h"
#include "resources/language/wording.h"
#include <QAbstractButton>

namespace puertas {

/// A control's key and name, which can also be clicked. The keyboard stays with the game.
class ControlButton final : public QAbstractButton {
public:
    ControlButton(const Bindings& keys, Control control, std::function<void()> onClick);
    /// With a face of its own.
    ControlButton(Control control, QLayout* face, std::function<void()> onClick);
    /// For a key that is no control.
    ControlButton(const QString& id, const Text& name, QLayout* face, std::function<void()> onClick);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace puertas
