#pragma once

#include "app/widgets/label.h"

namespace puertas {

/// The line under a scene that says what just happened. Screen readers are told of each change.
class StatusLine : public Label {
    Q_OBJECT

public:
    StatusLine();

    void announce(const Text& line);
    /// Always two lines tall, so that a long message does not move the scene.
    QSize sizeHint() const override { return {0, 2 * fontMetrics().lineSpacing()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }
    bool hasHeightForWidth() const override { return false; }
};

} // namespace puertas
