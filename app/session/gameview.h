#pragma once

#include "app/devices/audio/sound.h"
#include "resources/language/wording.h"

#include "app/devices/input/control.h"
#include <QWidget>

namespace puertas {

class Bindings;
class Settings;

/// What surrounds a game's scene.
struct ViewStyle {
    bool hasPanels = true;
    const Bindings* keys = nullptr; ///< Null where no one is playing, so no keys are shown.
};

/// Shows a game's model, and changes nothing in it.
class GameView : public QWidget {
    Q_OBJECT

public:
    /// From now on, its board shows coordinates if the settings say so.
    void follow(const Settings& settings);

signals:
    /// A line about what just happened, for the status line and so for screen readers.
    void narrated(const puertas::Text& line);
    /// What was news in a turn, if anything, and how it left the board, which only some need to be told.
    void turnTold(const puertas::Text& news, const puertas::Text& summary);
    /// Words that are on the board already, for screen readers to add to the line.
    void mentioned(const puertas::Text& words);
    void sounded(puertas::Sound sound);
    /// It has a new board.
    void rebuilt();
    /// A button of its panels stands for a control.
    void controlClicked(puertas::Control control);
};

} // namespace puertas
