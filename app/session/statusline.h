#pragma once

#include "app/widgets/label.h"

namespace puertas {

class GameView;
class Settings;

/// The line under a scene that says what just happened. Screen readers are told of each change.
///
/// Of a turn it shows only the news, unless the player has asked for coordinates. Where there is none, it
/// goes back to the level's briefing.
class StatusLine : public Label {
    Q_OBJECT

public:
    StatusLine(const GameView& view, const Settings& settings, Text briefing = verbatim({}));

    /// The latest line as it is spoken.
    QString spoken() const { return m_spoken().simplified(); }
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
    void tellTurn(const Text& news, const Text& summary);
    void speak();

    const Settings& m_settings;
    Text m_briefing;
    Text m_spoken = verbatim({});
    std::vector<Text> m_afterwords;
};

} // namespace puertas
