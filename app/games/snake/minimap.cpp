#include "app/games/snake/minimap.h"

#include "app/games/snake/steeltheme.h"
#include "resources/drawing/mappainting.h"
#include "resources/drawing/proppainting.h"
#include "resources/drawing/sprites.h"

namespace puertas::snake {

Minimap::Minimap(const Mission& mission)
    : m_mission(mission),
      m_terrain(mission.board().width(), mission.board().height(), QImage::Format_ARGB32_Premultiplied)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    for (int y = 0; y < m_terrain.height(); ++y)
        for (int x = 0; x < m_terrain.width(); ++x)
            redraw({x, y});
    connect(&mission, &Mission::changed, this, [this] {
        for (const Cell crack : m_mission.board().cracks)
            redraw(crack);
        update();
    });
}

void Minimap::redraw(Cell cell)
{
    const bool isOpen = isOpenGround(m_mission.board().pieceAt(cell, m_mission.state().situation));
    const Tones tones = tonesOf(m_mission.map().scenery);
    m_terrain.setPixel(cell.x, m_terrain.height() - 1 - cell.y, isOpen ? tones.floor : tones.wall);
}

QSize Minimap::sizeHint() const
{
    const int line = fontMetrics().height();
    return m_terrain.size().scaled(6 * line, 6 * line, Qt::KeepAspectRatio) + QSize(line, line);
}

void Minimap::paintEvent(QPaintEvent*)
{
    const qreal icon = fontMetrics().height();
    const QRectF area = QRectF(rect()).adjusted(icon / 2, icon / 2, -icon / 2, -icon / 2);
    QPainter painter(this);
    painter.setOpacity(0.85);
    painter.fillRect(area.adjusted(-2, -2, 2, 2), steelTheme.accent);
    painter.drawImage(area, m_terrain);
    painter.setOpacity(1);

    const auto mark = [&](const QString& sprite, Cell cell, qreal size = 1) {
        const QPointF at(area.left() + (cell.x + 0.5) * area.width() / m_terrain.width(),
                         area.bottom() - (cell.y + 0.5) * area.height() / m_terrain.height());
        sprites::draw(painter, sprite,
                      QRectF(at - QPointF(icon, icon) * size / 2, QSizeF(icon, icon) * size));
    };
    const Board& board = m_mission.board();
    const Situation& situation = m_mission.state().situation;
    for (const PlacedProp& placed : propsIn(m_mission.field()).all())
        mark(m_mission.field().hasClosedGateAt(placed.cell) || placed.prop != Prop::Gate
                 ? spriteOf(placed.prop)
                 : "gate-open.png",
             placed.cell, 0.55);
    mark(spriteAt(board.exit.cell, board, situation), board.exit.cell);
    for (const auto* items : {&board.keys, &board.c4})
        for (const Cell cell : *items)
            if (const QString sprite = spriteAt(cell, board, situation); !sprite.isEmpty())
                mark(sprite, cell);
    if (situation.metalGear)
        mark(spriteOf(Piece::MetalGear), *situation.metalGear);
    mark(spriteOf(Piece::Snake), situation.snake);
}

} // namespace puertas::snake
