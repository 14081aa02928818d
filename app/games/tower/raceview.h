#pragma once

#include "app/games/tower/match.h"
#include "app/games/tower/towerscene.h"
#include "app/session/gameview.h"
#include "model/rules/tower/bots/simulation.h"
#include "model/rules/tower/racelog.h"
#include "model/rules/tower/series.h"
#include <QBoxLayout>

namespace puertas {
class Label;
}

namespace puertas::tower {

class RacerPanel;
class TowerCameras;

class RaceView : public GameView {
    Q_OBJECT

public:
    /// The match is null for a replay.
    RaceView(const Race& race, ViewStyle style, const Match* match = nullptr);

    /// Over the tower, with both players' controls if the race has not begun. 0 takes it away.
    void showCountdown(int seconds);
    void showGhost(const std::shared_ptr<const Recording>& ghost) { m_scene.addGhost(ghost); }
    void showWins(const Series& series);
    void showJoined(Player player);
    void showRecap(const RaceLog& log, Qt::Alignment cardSide);
    /// In a time trial.
    void showMedals(const Medals& medals);

private:
    /// The panels go wherever they leave the tower larger: over a wide one, and beside a tall one.
    void addPanels(const Race& race, const Match* match, const Bindings* keys);
    QWidget* createCountdown(const Race& race, const Match& match, const Bindings& keys);
    Text nameOf(Player player) const;
    void narrate(const Racer& racer, const Match* match);

    TowerScene m_scene;
    TowerCameras* m_cameras;
    QBoxLayout* m_rivalsPlace = nullptr; ///< Where Luigi's panel is, or in a time trial the medals.
    PerPlayer<QWidget*> m_invitations{};
    PerPlayer<RacerPanel*> m_panels{};
    QWidget* m_countdown = nullptr;
    Label* m_seconds = nullptr;
};

} // namespace puertas::tower
