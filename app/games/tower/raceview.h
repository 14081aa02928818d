#pragma once

#include "app/games/tower/match.h"
#include "app/games/tower/towerscene.h"
#include "app/session/gameview.h"

namespace puertas {
class Label;
}

namespace puertas::tower {

class RacerPanel;

class RaceView : public GameView {
    Q_OBJECT

public:
    /// The match is null for a replay.
    RaceView(const Race& race, ViewStyle style, const Match* match = nullptr);

    /// Over the tower, with both players' controls if the race has not begun. 0 takes it away.
    void showCountdown(int seconds);
    void showWins(const Match& match);

private:
    QWidget* createCountdown(const Race& race, const Match& match, const Bindings& keys);
    void narrate(const Racer& racer, bool isPerson);

    TowerScene m_scene;
    PerPlayer<RacerPanel*> m_panels{};
    QWidget* m_countdown = nullptr;
    Label* m_seconds = nullptr;
};

} // namespace puertas::tower
