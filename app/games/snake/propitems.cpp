#include "app/games/snake/propitems.h"

#include "app/games/snake/cast.h"
#include "app/games/snake/steeltheme.h"
#include "app/scene/flourish.h"
#include "app/widgets/arrow.h"
#include "resources/drawing/mappainting.h"
#include "resources/drawing/proppainting.h"

namespace puertas::snake {
namespace {

constexpr int machineryTime = 220;

} // namespace

QRectF CellItem::boundingRect() const
{
    return rectOf(m_placed.cell).adjusted(-14, -14, 14, 14); // A camera's corners, as it turns.
}

void EmblemItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    paintEmblem(*painter, placed());
}

GateItem::GateItem(Staging& staging, const PlacedProp& placed)
    : CellItem(placed), m_isClosed(staging.field().hasClosedGateAt(placed.cell)),
      m_openness(m_isClosed ? 0 : 1)
{
    staging.follow({Beat::SetOff, Beat::Result}, this, [this, &staging, cell = placed.cell] {
        const bool isClosed = staging.field().hasClosedGateAt(cell);
        if (std::exchange(m_isClosed, isClosed) == isClosed)
            return;
        const auto slide = [this, from = m_openness](qreal share) {
            m_openness = std::lerp(from, m_isClosed ? 0.0 : 1.0, share);
            update();
        };
        m_slide.run(machineryTime, slide,
                    QEasingCurve::InCubic); // Slow to start, while the spark gets there.
    });
}

void GateItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    paintGate(*painter, placed().cell, m_openness);
}

WireItem::WireItem(Staging& staging, const Wire& wire)
    : m_wire(wire), m_isLit(staging.field().isTaken(wire.plate)), m_litShare(m_isLit ? 1 : 0)
{
    setObjectName("wire");
    staging.follow({Beat::SetOff, Beat::Result}, this, [this, &staging] {
        const bool isLit = staging.field().isTaken(m_wire.plate);
        if (std::exchange(m_isLit, isLit) == isLit)
            return;
        m_spark.run(isLit ? machineryTime * 2 / 3 : 0, [this](qreal share) {
            m_litShare = m_isLit ? share : 0;
            update();
        });
    });
}

void WireItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    paintWire(*painter, m_wire, m_litShare);
}

CameraItem::CameraItem(Staging& staging, const PlacedProp& placed) : CellItem(placed)
{
    const Camera& camera = staging.board().props.cameras[placed.index];
    m_degrees = angleOf(camera.facingAfter(staging.situation().cameraTurns));
    staging.follow({Beat::Enemies}, this, [this, &staging, &camera] {
        const int turns = staging.situation().cameraTurns;
        const qreal shortestTurn = std::remainder(angleOf(camera.facingAfter(turns)) - m_degrees, 360);
        m_isOn = camera.lookAfter(turns).has_value();
        m_sweep.run(stepTime, [this, from = m_degrees, shortestTurn](qreal share) {
            m_degrees = from + shortestTurn * share;
            update();
        });
    });
}

void CameraItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    paintCamera(*painter, placed().cell, m_degrees, m_isOn);
}

FixtureItem::FixtureItem(Staging& staging, const PlacedProp& placed, const QString& spriteWhenTaken)
    : SpriteItem(spriteOf(placed.prop), Anchor::TopLeft)
{
    setPos(rectOf(placed.cell).topLeft());
    staging.follow({Beat::SetOff, Beat::Result}, this, [this, &staging, placed, spriteWhenTaken] {
        setSprite(staging.field().isTaken(placed.cell) ? spriteWhenTaken : spriteOf(placed.prop));
    });
}

CrateItem::CrateItem(Staging& staging, int crate) : SpriteItem(spriteOf(Prop::Crate))
{
    setObjectName("crate");
    const auto cell = [&staging, crate] { return staging.situation().crates[crate]; };
    setPos(rectOf(cell()).center());
    staging.follow({Beat::Snake}, this, [this, cell] {
        if (pos() != rectOf(cell()).center())
            glideTo(rectOf(cell()).center(), stepTime);
    });
    staging.follow({Beat::SetOff}, this, [this, &staging, cell] { // So that the plate shows lit around it.
        setScale(staging.board().has(Board::Entity::Plate, cell()) ? 0.88 : 1);
    });
    connect(&staging.mission(), &Mission::pushed, this, [=, this, &staging](int pushed) {
        if (pushed == crate && staging.board().has(Board::Entity::Plate, cell()))
            staging.at(Beat::SetOff, [this] {
                bump({0, 6});
                flourish::ripple(*scene(), pos(), steelTheme.accent);
            });
    });
}

} // namespace puertas::snake
