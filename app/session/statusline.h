#pragma once

#include "app/widgets/label.h"

namespace puertas {

/// The line under a scene that says what just happened. Screen readers are told of each change.
class StatusLine : public Label {
    Q_OBJECT

public:
    StatusLine();

    void announce(const Text& line);
    /// Says its line again. Whichever is spoken next is followed by these words, which are not shown.
    void repeatWith(const Text& afterword);

    /// Two lines tall, so that an ordinary message does not move the scene. A long briefing gets what it
    /// needs.
    int heightForWidth(int width) const override
    {
        return std::max(sizeHint().height(), Label::heightForWidth(width));
    }
    QSize sizeHint() const override { return {0, 2 * fontMetrics().lineSpacing()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void speak();

    Text m_afterword = verbatim({});
};

} // namespace puertas
