#pragma once

#include "app/games/tower/towerscene.h"

#include <QWidget>

namespace puertas {
class SceneView;
}

namespace puertas::tower {

/// One view of the whole tower or, when that would be too small, one above another, each on a player, beside
/// a strip that shows their floors.
class TowerCameras : public QWidget {
    Q_OBJECT

public:
    explicit TowerCameras(TowerScene& scene);

    bool isSplit() const;
    /// However small that is.
    void showWholeTower();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void arrange();
    void paintStrip(QPainter& painter) const;
    QRect strip() const;

    TowerScene& m_scene;
    PerPlayer<SceneView*> m_views{};
    bool m_maySplit = true;
};

} // namespace puertas::tower
