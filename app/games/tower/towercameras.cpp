#include "app/games/tower/towercameras.h"

#include "app/games/tower/raceritem.h"
#include "app/games/tower/stonetheme.h"
#include "app/scene/sceneview.h"
#include "resources/drawing/sprites.h"
#include "resources/drawing/towerpainting.h"
#include "resources/language/wording.h"

namespace puertas::tower {
namespace {

/// At this scale a racer is 32 pixels tall, the least at which the art reads.
constexpr qreal smallestWholeScale = 1.0 / 3;
constexpr qreal storeysInView = 4.6;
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
    for (const Player player : bothPlayers)
        connect(&scene.race().racer(player), &Racer::arrived, this, [this] {
            if (isSplit())
                update(strip());
        });
}

bool TowerCameras::isSplit() const
{
    return m_maySplit && m_views[Mario]->scaleToFit(size()) < smallestWholeScale;
}

void TowerCameras::showWholeTower()
{
    m_maySplit = false;
    arrange();
}

void TowerCameras::resizeEvent(QResizeEvent*)
{
    arrange();
}

QRect TowerCameras::strip() const
{
    const int stripWidth = 2 * fontMetrics().height();
    return {width() - stripWidth, 0, stripWidth, height()};
}

void TowerCameras::arrange()
{
    const std::span players = m_scene.race().setup().players();
    m_views[Luigi]->setVisible(isSplit() && players.size() > 1);
    // A view that follows a racer would have to fill its cache again at each step.
    m_views[Mario]->setCacheMode(isSplit() ? QGraphicsView::CacheNone : QGraphicsView::CacheBackground);
    if (!isSplit()) {
        m_views[Mario]->stopFollowing();
        m_views[Mario]->setGeometry(rect());
        return;
    }
    const int share = height() / int(players.size());
    for (const Player player : players) {
        m_views[player]->setGeometry(QRect(0, player * share, strip().left(), share)
                                         .adjusted(cameraBorder, cameraBorder, -cameraBorder, -cameraBorder));
        m_views[player]->follow(m_scene.cameraTarget(player),
                                std::max(smallestWholeScale, height() / (storeysInView * storeyHeight)));
    }
}

void TowerCameras::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    for (const Player player : m_scene.race().setup().players())
        painter.fillRect(0, player * (height() / 2), width(), height(), colorOf(player));
    if (isSplit())
        paintStrip(painter);
}

void TowerCameras::paintStrip(QPainter& painter) const
{
    const Race& race = m_scene.race();
    const QRectF area = strip();
    const qreal face = area.width() * 0.8;
    const qreal storey = (area.height() - face - 8) / race.tower().lastFloor();
    painter.fillRect(area, stoneTheme.deep);
    for (int floor = 0; floor <= race.tower().lastFloor(); ++floor)
        painter.fillRect(QRectF(area.left() + 3, face + 2 + floor * storey, area.width() - 6, 2),
                         floor == race.tower().lastFloor() ? stoneTheme.accent : stoneTheme.raised.lighter());
    for (const Player player : race.setup().players())
        sprites::drawFitted(painter, portraitOf(player),
                            QRectF(area.left() + int(player) * area.width() * 0.4,
                                   2 + race.state().racers[player].floor * storey, area.width() * 0.6, face));
}

} // namespace puertas::tower
