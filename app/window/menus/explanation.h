#pragma once

#include "app/scene/tickclock.h"
#include "app/widgets/screen.h"
#include "model/core/game.h"

namespace puertas {

class Playback;

/// A game's rules in pictures, beside a demo that plays itself over and over.
class Explanation : public Screen {
    Q_OBJECT

public:
    explicit Explanation(Game game);

    bool isReadingMatter() const override { return true; }

    const Playback& demo() const { return *m_demo; }

signals:
    void playChosen();

protected:
    void showEvent(QShowEvent*) override { m_clock.setRunning(true); }
    void hideEvent(QHideEvent*) override { m_clock.setRunning(false); }

private:
    void advance();

    Playback* m_demo;
    int m_stepsSinceEnd = 0;
    TickClock m_clock{[this] { advance(); }};
};

} // namespace puertas
