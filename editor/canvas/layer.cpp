#include "editor/canvas/layer.h"

#include "editor/canvas/marks.h"

#include <QStyleOptionGraphicsItem>

namespace puertas::editor {

Layer::Layer(const QString& name)
{
    setObjectName(name);
    setFlag(ItemUsesExtendedStyleOption);
    setAcceptedMouseButtons(Qt::NoButton);
}

void Layer::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*)
{
    paintArea(*painter, option->exposedRect);
}

void Layer::repaint(const QRectF& area)
{
    if (!area.isNull())
        update(withOverhang(area));
}

void Layer::repaintExtent(const QRectF& extent)
{
    repaint(std::exchange(m_extent, extent) | extent);
}

QRectF Layer::withOverhang(const QRectF& area) const
{
    const qreal overhang = marks::reach / zoom();
    return area.adjusted(-overhang, -overhang, overhang, overhang);
}

qreal Layer::zoom() const
{
    const QGraphicsView* view = scene() ? scene()->views().value(0) : nullptr;
    return view ? view->transform().m11() : 1;
}

QRectF Layer::areaInView() const
{
    const QGraphicsView* view = scene()->views().value(0);
    return view ? view->mapToScene(view->viewport()->rect()).boundingRect() : everywhere;
}

} // namespace puertas::editor
