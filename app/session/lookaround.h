#pragma once

#include "app/session/gameview.h"
#include "model/rules/core/cell.h"

namespace puertas {

class BoardView;

/// What a turn-based game can say of its board as it is now, so that it can be played without seeing it.
class Surroundings {
public:
    virtual ~Surroundings() = default;

    virtual Cell playerCell() const = 0;
    /// It may be off the board.
    virtual Cell cellBeside(Cell cell, Direction direction) const { return cell.toward(direction); }
    /// All that is on a cell of the board, as sentences.
    virtual QString cellText(Cell cell) const = 0;
    virtual QString nearbyText() const = 0;
    /// What would come of a step each way.
    virtual QString movesText() const = 0;
};

/// The controls that every turn-based game has. Each game binds its own.
struct TurnControls {
    std::array<Control, allDirections.size()> directions;
    Control undo;
    Control redo;
    Control hint;
    Control tip;
    Control look;
    Control nearby;
    Control moves;

    std::optional<Direction> directionOf(Control control) const
    {
        const auto found = std::ranges::find(directions, control);
        return found == directions.end() ? std::nullopt
                                         : std::optional(allDirections[found - directions.begin()]);
    }
};

/// Reads a board out, at no cost in turns. While the player is looking, the directions move a cursor, until
/// any control that plays. A right click looks at a cell too.
class LookAround : public QObject {
    Q_OBJECT

public:
    /// It narrates through the view, which must outlive it.
    LookAround(std::unique_ptr<Surroundings> surroundings, const TurnControls& controls, const Bindings& keys,
               GameView& view, BoardView& board);

    /// False if the control is left for the game.
    bool take(Control control);
    /// False unless the player was looking.
    bool stop();
    /// Which keys do this.
    QString help() const;

private:
    void toggle();
    void lookAt(Cell cell, const Text& remark = verbatim({}));

    std::unique_ptr<const Surroundings> m_surroundings;
    TurnControls m_controls;
    const Bindings& m_keys;
    GameView& m_view;
    BoardView& m_board;
};

/// Such as `2 a la derecha y 1 hacia arriba`.
QString offsetText(Cell offset);
/// For a list, as in `Peligro: arriba e izquierda`.
QString wayName(Direction direction);
QString wayNames(const std::vector<Direction>& ways);

} // namespace puertas
