#include "editor/street/streetscene.h"

#include "editor/street/streethits.h"
#include "model/halloween/displaynames.h"
#include "resources/drawing/streetgeometry.h"
#include <QtMath>

namespace puertas::editor {

StreetScene::StreetScene(Document& document, const StreetAnalysis& analysis)
    : LevelScene(document), m_haul(new HaulLayer(document, analysis))
{
    stack({new PavingLayer(document), new NeighbourhoodLayer(document), new SelectionLayer(*this), m_haul});
}

QString StreetScene::describePointer() const
{
    const QPointF point = pointer().position();
    //: %1 is a place in the order in which a house's residents answer the door; %2 is the resident's name.
    if (const std::optional<FaceRef> face = faceUnder(street(), point))
        return tr("Turno %1: %2")
            .arg(face->place + 1)
            .arg(halloween::displayName(street().houses[face->house].rota[face->place]));
    const Cell cell = cellFor(street(), point);
    //: In the status bar. %1 and %2 are the column and row of the house's cell.
    if (houseUnder(street(), point))
        return tr("Casa de (%1,%2)").arg(cell.x).arg(cell.y);
    if (cell != cellAt(street(), point))
        return {};
    const halloween::Ground ground = street().cells[cell];
    const QString what = ground == halloween::Ground::Rolo   ? displayName(halloween::KidId::Rolo)
                         : ground == halloween::Ground::Tito ? displayName(halloween::KidId::Tito)
                                                             : groundText(street(), cell);
    return tr("(%1,%2): %3").arg(cell.x).arg(cell.y).arg(what);
}

QRectF StreetScene::bounds() const
{
    return boundsOf(street());
}

QRectF StreetScene::rectOf(const Place& place) const
{
    const auto* cell = std::get_if<Cell>(&place);
    return cell ? halloween::rectOf(street(), street().cells.area().nearestTo(*cell)) : QRectF();
}

QRectF StreetScene::spotAt(QPointF point) const
{
    if (point.y() >= halloween::streetHorizon)
        return halloween::rectOf(street(), cellAt(street(), point));
    const QSizeF size = halloween::faceSize;
    return {QPointF(qFloor(point.x() / size.width()) * size.width(),
                    qFloor(point.y() / size.height()) * size.height()),
            size};
}

QRectF StreetScene::pointerFrame() const
{
    const QPointF point = pointer().position();
    const std::optional<int> house = houseUnder(street(), point);
    return house && !faceUnder(street(), point)
               ? frontOf(street().houses[*house]) | signOf(street().houses[*house])
               : spotAt(point);
}

QList<QRectF> StreetScene::selectionFrames() const
{
    const auto* area = std::get_if<Area>(&document().shown().selection);
    if (!area)
        return {};
    QList<QRectF> frames{rectOf(area->origin) | rectOf(area->topRight())};
    for (const halloween::HouseSpec& house : street().houses)
        if (area->contains(street().doorstepOf(house)))
            frames << signOf(house);
    return frames;
}

} // namespace puertas::editor
