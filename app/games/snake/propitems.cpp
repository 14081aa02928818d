#include "app/games/snake/propitems.h"

#include "app/widgets/arrow.h"
#include "resources/drawing/mappainting.h"
#include "resources/drawing/proppainting.h"

namespace puertas::snake {
namespace {

constexpr int machineryTime = 200;

} // namespace

QRectF CellItem::boundingRect() const
{
    return rectOf(m_placed.cell).adjusted(-4, -4, 4, 4); // A camera's corners, as it turns.
}

void EmblemItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    paintEmblem(*painter, placed());
}

GateItem::GateItem(const Mission& mission, const PlacedProp& placed)
    : CellItem(placed), m_isClosed(mission.field().hasClosedGateAt(placed.cell)),
      m_openness(m_isClosed ? 0 : 1)
{
    connect(&mission, &Mission::changed, this, [this, &mission, cell = placed.cell] {
        const bool isClosed = mission.field().hasClosedGateAt(cell);
        if (std::exchange(m_isClosed, isClosed) == isClosed)
            return;
        m_slide.run(machineryTime, [this, from = m_openness](qreal share) {
            m_openness = std::lerp(from, m_isClosed ? 0.0 : 1.0, share);
            update();
        });
    });
}

void GateItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    paintGate(*painter, placed().cell, m_openness);
}

CameraItem::CameraItem(const Mission& mission, const PlacedProp& placed) : CellItem(placed)
{
    const Camera& camera = mission.board().props.cameras[placed.index];
    m_degrees = angleOf(camera.facingAfter(mission.state().situation.cameraTurns));
    m_isOn = camera.lookAfter(mission.state().situation.cameraTurns).has_value();
    connect(&mission, &Mission::changed, this, [this, &mission, &camera] {
        const int turns = mission.state().situation.cameraTurns;
        const qreal shortestTurn = std::remainder(angleOf(camera.facingAfter(turns)) - m_degrees, 360);
        m_isOn = camera.lookAfter(turns).has_value();
        m_sweep.run(machineryTime, [this, from = m_degrees, shortestTurn](qreal share) {
            m_degrees = from + shortestTurn * share;
            update();
        });
    });
}

void CameraItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    paintCamera(*painter, placed().cell, m_degrees, m_isOn);
}

FixtureItem::FixtureItem(const Mission& mission, const PlacedProp& placed, const QString& spriteWhenTaken)
    : SpriteItem(spriteOf(placed.prop), Anchor::TopLeft)
{
    setPos(rectOf(placed.cell).topLeft());
    const auto follow = [this, &mission, placed, spriteWhenTaken] {
        setSprite(mission.field().isTaken(placed.cell) ? spriteWhenTaken : spriteOf(placed.prop));
    };
    connect(&mission, &Mission::changed, this, follow);
    follow();
}

CrateItem::CrateItem(const Mission& mission, int crate, int slideTime) : SpriteItem(spriteOf(Prop::Crate))
{
    setObjectName("crate");
    const auto place = [&mission, crate] { return rectOf(mission.state().situation.crates[crate]).center(); };
    setPos(place());
    connect(&mission, &Mission::changed, this, [this, place, slideTime] {
        if (pos() != place())
            glideTo(place(), slideTime);
    });
}

} // namespace puertas::snake
