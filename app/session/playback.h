#pragma once

#include "app/session/gameview.h"
#include "app/widgets/layouts.h"
#include "model/level.h"
#include "model/rules/core/cancel.h"

#include <memory>

namespace puertas {

/// Steps a game's model through a recording, and shows it.
class Playback : public GameView {
public:
    Playback() { setLayout(column({})); }

    /// In steps: inputs, ticks or turns.
    virtual int length() const = 0;
    virtual int position() const = 0;
    virtual qreal stepsPerSecond() const = 0;
    virtual QString positionText(int position) const { return QString::number(position); }
    virtual bool hasEnded() const = 0;
    /// The recording up to the present position.
    virtual Replay soFar() const = 0;

    virtual void advance() = 0;
    virtual void seek(int position) = 0;

protected:
    /// Shows a view until its owner deletes it.
    void present(GameView& view)
    {
        layout()->addWidget(&view);
        view.show();
        connect(&view, &GameView::narrated, this, &GameView::narrated);
        connect(&view, &GameView::turnTold, this, &GameView::turnTold);
        connect(&view, &GameView::sounded, this, &GameView::sounded);
        emit rebuilt();
    }
};

/// Builds a playback, on the UI thread, out of slow work that is already done.
using PlaybackMaker = std::function<Playback*(ViewStyle)>;

} // namespace puertas
