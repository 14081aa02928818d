#include "app/games/tower/towercameras.h"

#include "app/games/tower/raceritem.h"
#include "app/scene/sceneview.h"
#include "resources/drawing/towerpainting.h"
#include "resources/language/wording.h"

namespace puertas::tower {
namespace {

/// At this scale a racer is 32 pixels tall, the least at which the art reads.
constexpr qreal smallestWholeScale = 1.0 / 3;
constexpr qreal storeysInHalfView = 2.9;
constexpr int cameraBorder = 3;

} // namespace

TowerCameras::TowerCameras(TowerScene& scene) : m_scene(scene)
{
    for (const Player player : bothPlayers) {
        SceneView* view = m_views[player] = new SceneView(&scene);
        view->setParent(this);
        // Little moves at a time, and the masonry behind it is costly to paint.
        view->setViewportUpdateMode(QGraphicsView::MinimalViewportUpdate);
        bindText(view, &QWidget::setAccessibleName, [] { return tr("La Torre"); });
    }
}

bool TowerCameras::isSplit() const
{
    return m_views[Mario]->scaleToFit(size()) < smallestWholeScale;
}

void TowerCameras::resizeEvent(QResizeEvent*)
{
    m_views[Luigi]->setVisible(isSplit());
    if (!isSplit()) {
        m_views[Mario]->stopFollowing();
        m_views[Mario]->setGeometry(rect());
        return;
    }
    const int half = height() / 2;
    for (const Player player : bothPlayers) {
        m_views[player]->setGeometry(QRect(0, player * half, width(), half)
                                         .adjusted(cameraBorder, cameraBorder, -cameraBorder, -cameraBorder));
        m_views[player]->follow(m_scene.cameraTarget(player),
                                std::max(smallestWholeScale, half / (storeysInHalfView * storeyHeight)));
    }
}

void TowerCameras::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    for (const Player player : bothPlayers)
        painter.fillRect(0, player * (height() / 2), width(), height(), colorOf(player));
}

} // namespace puertas::tower
