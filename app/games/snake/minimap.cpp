#include "app/games/snake/minimap.h"

#include "app/games/snake/steeltheme.h"
#include "resources/drawing/mappainting.h"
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
    m_terrain.setPixelColor(cell.x, m_terrain.height() - 1 - cell.y,
                            isOpen ? steelTheme.deep : steelTheme.raised.lighter());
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

    const auto mark = [&](const QString& sprite, Cell cell) {
        const QPointF at(area.left() + (cell.x + 0.5) * area.width() / m_terrain.width(),
                         area.bottom() - (cell.y + 0.5) * area.height() / m_terrain.height());
        sprites::draw(painter, sprite, QRectF(at - QPointF(icon, icon) / 2, QSizeF(icon, icon)));
    };
    const Board& board = m_mission.board();
    const Situation& situation = m_mission.state().situation;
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
