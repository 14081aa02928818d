#pragma once

#include "app/games/tower/towerscene.h"

#include <QWidget>

namespace puertas {
class SceneView;
}

namespace puertas::tower {

/// One view of the whole tower or, when that would be too small, one above another, each on a player.
class TowerCameras : public QWidget {
    Q_OBJECT

public:
    explicit TowerCameras(TowerScene& scene);

    bool isSplit() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    TowerScene& m_scene;
    PerPlayer<SceneView*> m_views{};
};

} // namespace puertas::tower
