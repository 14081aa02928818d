#include "app/session/lookaround.h"

#include "app/devices/input/bindings.h"
#include "app/scene/boardview.h"
#include "model/core/tr.h"

namespace puertas {

LookAround::LookAround(std::unique_ptr<Surroundings> surroundings, const TurnControls& controls,
                       const Bindings& keys, GameView& view, BoardView& board)
    : m_surroundings(std::move(surroundings)), m_controls(controls), m_keys(keys), m_view(view),
      m_board(board)
{
    connect(&board, &BoardView::cellRightClicked, this, [this](Cell cell) { lookAt(cell); });
    connect(&board, &BoardView::cellClicked, this, [this] { m_board.lookAt({}); });
}

bool LookAround::take(Control control)
{
    const std::optional<Direction> way = m_controls.directionOf(control);
    if (control == m_controls.look) {
        toggle();
    } else if (control == m_controls.nearby) {
        emit m_view.narrated([this] { return m_surroundings->nearbyText(); });
    } else if (control == m_controls.moves) {
        emit m_view.narrated([this] { return m_surroundings->movesText(); });
    } else if (m_board.lookedAt() && way) {
        const Cell next = m_surroundings->cellBeside(*m_board.lookedAt(), *way);
        lookAt(m_board.cells().nearestTo(next), [isPastEdge = !m_board.cells().contains(next)] {
            //: Said when the cursor for looking around reaches the edge of the board.
            return isPastEdge ? tr("Es el borde.") : QString();
        });
    } else {
        m_board.lookAt({});
        return false;
    }
    return true;
}

QString LookAround::help() const
{
    //: %1, %2 and %3 are keyboard keys, such as L, N and M.
    return tr("%1 mira celda por celda, %2 dice qué hay cerca y %3, qué pasa con cada paso.")
        .arg(m_keys.labelOf(m_controls.look), m_keys.labelOf(m_controls.nearby),
             m_keys.labelOf(m_controls.moves));
}

bool LookAround::stop()
{
    if (!m_board.lookedAt())
        return false;
    m_board.lookAt({});
    emit m_view.narrated([] { return tr("Dejaste de mirar: las flechas vuelven a jugar."); });
    return true;
}

void LookAround::toggle()
{
    if (stop())
        return;
    lookAt(m_surroundings->playerCell(), [this] {
        //: %1, %2 and %3 are keyboard keys, such as L, N and M.
        return tr("Mirá con las flechas y volvé con %1. %2: qué hay cerca. %3: qué pasa con cada paso.")
            .arg(m_keys.labelOf(m_controls.look), m_keys.labelOf(m_controls.nearby),
                 m_keys.labelOf(m_controls.moves));
    });
}

void LookAround::lookAt(Cell cell, const Text& remark)
{
    m_board.lookAt(cell);
    emit m_view.narrated([this, cell, remark] {
        return tr("(%1,%2): %3").arg(cell.x).arg(cell.y).arg(m_surroundings->cellText(cell)) + ' ' + remark();
    });
}

QString offsetText(Cell offset)
{
    QStringList parts;
    //: All: %1 is how many cells away something is, as in "Door: 3 to the right and 2 up".
    if (offset.x != 0)
        parts << (offset.x > 0 ? Tr::tr("%1 a la derecha") : Tr::tr("%1 a la izquierda"))
                     .arg(std::abs(offset.x));
    //: All: %1 is how many cells away something is, as in "Door: 3 to the right and 2 up".
    if (offset.y != 0)
        parts
            << (offset.y > 0 ? Tr::tr("%1 hacia arriba") : Tr::tr("%1 hacia abajo")).arg(std::abs(offset.y));
    //: Takes the place of a distance, for a thing on the player's cell: "Door: right here".
    return parts.isEmpty() ? Tr::tr("acá mismo") : listOf(parts);
}

QString wayName(Direction direction)
{
    switch (direction) {
    //: A direction in a list, as in "Danger: up and left."
    case Direction::Up: return Tr::tr("arriba");
    //: A direction put into other texts, as in "Danger: up and right" or "Hint: right".
    case Direction::Right: return Tr::tr("derecha");
    //: A direction put into other texts, as in "Danger: down and left" or "Hint: down".
    case Direction::Down: return Tr::tr("abajo");
    //: A direction put into other texts, as in "Danger: up and left" or "Hint: left".
    case Direction::Left: return Tr::tr("izquierda");
    }
    return {};
}

QString wayNames(const std::vector<Direction>& ways)
{
    QStringList names;
    std::ranges::transform(ways, std::back_inserter(names), wayName);
    return listOf(names);
}

} // namespace puertas
