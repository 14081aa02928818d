#include "editor/snake/scene/mapscene.h"

#include "editor/snake/scene/maplayers.h"
#include "editor/snake/tools/paintable.h"

#include <QGraphicsSceneHelpEvent>
#include <QToolTip>

namespace puertas::editor {

MapScene::MapScene(Document& document, const MapAnalysis& analysis, const MapReview& review)
    : LevelScene(document), m_review(review), m_overlay(new MapOverlay(document, analysis)),
      m_reviewLayer(new ReviewLayer(document, review))
{
    stack({new TerrainLayer(document), new PieceLayer(document), m_overlay, new PatrolLayer(document),
           new LooksLayer(document), new LapLayer(document), m_reviewLayer, new IntentLayer(document),
           new SelectionLayer(*this)});
}

QString MapScene::describePointer() const
{
    const Cell cell = snake::cellAt(pointer().position());
    if (!map().pieces.contains(cell))
        return {};
    //: %1 and %2 are a cell's column and row, and %3 says what is on it.
    return tr("(%1,%2): %3").arg(cell.x).arg(cell.y).arg(nameOf(uppermostAt(map(), cell)));
}

QRectF MapScene::bounds() const
{
    return snake::boundsOf(map().pieces);
}

QRectF MapScene::rectOf(const Place& place) const
{
    const Cell* cell = std::get_if<Cell>(&place);
    return cell ? snake::rectOf(map().pieces.area().nearestTo(*cell)) : QRectF();
}

QRectF MapScene::spotAt(QPointF point) const
{
    return snake::rectOf(snake::cellAt(point));
}

QList<QRectF> MapScene::selectionFrames() const
{
    const Area* area = std::get_if<Area>(&document().shown().selection);
    return area ? QList{snake::boundsOf(*area)} : QList<QRectF>();
}

void MapScene::helpEvent(QGraphicsSceneHelpEvent* event)
{
    const snake::PartFinding* finding = m_review.findingAt(snake::cellAt(event->scenePos()));
    QToolTip::showText(event->screenPos(),
                       finding ? displayName(finding->part) + '\n' + describe(*finding) : QString(),
                       event->widget());
}

} // namespace puertas::editor
