#pragma once

#include "app/devices/input/control.h"
#include "app/session/ending.h"
#include "app/session/gameview.h"

namespace puertas {

/// One game being played. It owns the model and its view, and turns controls into the model's inputs.
class Session : public QObject {
    Q_OBJECT

public:
    virtual GameView& view() = 0;
    virtual Replay recording() const = 0;
    /// Whether there is anything to come back to: it has begun, and has not ended.
    virtual bool isUnderWay() const = 0;
    /// What a saved game needs besides its recording; GameModule::resume() reads it.
    virtual QJsonObject contextToSave() const { return {}; }
    virtual std::optional<Seed> seed() const { return std::nullopt; }

    /// A real-time game wants releases instead of repeats, and pauses when it loses the keyboard.
    virtual bool isRealTime() const { return false; }
    /// A session starts out not running. Stopping releases every held control.
    virtual void setRunning(bool /*running*/) {}
    virtual void press(Control control) = 0;
    virtual void release(Control /*control*/) {}

signals:
    void ended(const puertas::Ending& ending);
    /// The ending was undone, and the game goes on.
    void revived();
};

} // namespace puertas
