#pragma once

#include "app/scene/tween.h"
#include "app/widgets/screen.h"

#include <QTimer>

namespace puertas {

/// A door swings open under the title. It dismisses itself after a moment, or on any key or click.
class Intro : public Screen {
    Q_OBJECT

public:
    Intro();

    void takeFocus() override { setFocus(); }

protected:
    void keyPressEvent(QKeyEvent*) override { emit dismissed(); }
    void mousePressEvent(QMouseEvent*) override { emit dismissed(); }
};

} // namespace puertas
