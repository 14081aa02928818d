#include "app/scene/sceneview.h"

#include "resources/drawing/art.h"

#include <QWheelEvent>

namespace puertas {
namespace {

/// Where a view of some length starts, so that it is centred on a point without leaving the world.
qreal viewStart(qreal worldStart, qreal worldLength, qreal length, qreal centre)
{
    if (length >= worldLength)
        return worldStart - (length - worldLength) / 2;
    return std::clamp(centre - length / 2, worldStart, worldStart + worldLength - length);
}

} // namespace

SceneView::SceneView(QGraphicsScene* scene) : QGraphicsView(scene)
{
    setFrameShape(NoFrame);
    setLayoutDirection(Qt::LeftToRight); // A level is the same in every language.
    setFocusPolicy(Qt::NoFocus);
    viewport()->setFocusPolicy(Qt::NoFocus);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    setAcceptDrops(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(NoAnchor);
}

void SceneView::follow(const QGraphicsObject* item, qreal smallestScale)
{
    stopFollowing();
    m_followed = item;
    m_smallestScale = smallestScale;
    connect(item, &QGraphicsObject::xChanged, this, &SceneView::frame);
    connect(item, &QGraphicsObject::yChanged, this, &SceneView::frame);
    frame();
}

void SceneView::stopFollowing()
{
    if (m_followed)
        m_followed->disconnect(this);
    m_followed = nullptr;
    m_smallestScale = 0;
    frame();
}

bool SceneView::showsEverything() const
{
    return scaleToFit(size()) >= m_smallestScale;
}

qreal SceneView::scaleToFit(QSizeF size) const
{
    return std::min(size.width() / scene()->width(), size.height() / scene()->height());
}

void SceneView::paintEvent(QPaintEvent* event)
{
    const ArtScope scope(Art::of(*this)); // A cached background is painted on a pixmap.
    QGraphicsView::paintEvent(event);
}

void SceneView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    frame();
    emit reframed();
}

void SceneView::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

QPointF SceneView::centreOfInterest() const
{
    return m_followed ? m_followed->scenePos() : scene()->sceneRect().center();
}

void SceneView::frame()
{
    if (!scene() || size().isEmpty())
        return;
    const qreal scale = std::max(scaleToFit(size()), m_smallestScale);
    const QRectF world = scene()->sceneRect();
    const QSizeF seen = QSizeF(size()) / scale;
    const QPointF centre = centreOfInterest();
    const QRectF shown({viewStart(world.x(), world.width(), seen.width(), centre.x()),
                        viewStart(world.y(), world.height(), seen.height(), centre.y())},
                       seen);
    if (shown == sceneRect() && scale == transform().m11())
        return;
    setTransform(QTransform::fromScale(scale, scale));
    setSceneRect(shown);
    resetCachedContent();
    viewport()->update();
    emit moved();
}

} // namespace puertas
