#pragma once

#include "app/session/gameview.h"
#include "model/rules/core/cell.h"

#include <QTimer>

namespace puertas {

class BoardView;
class Callout;

/// A rule, and the piece that shows it.
struct Lesson {
    QString name; ///< By which it is remembered.
    Text rule;
    std::function<Cell()> cell; ///< The piece may move.
    bool numbersSides = false;  ///< For a rule about the order of the directions.
};

/// What a turn-based game can teach of its board as it is now.
class Rulebook {
public:
    virtual ~Rulebook() = default;

    /// The cell may be off the board.
    virtual std::optional<Lesson> lessonAt(Cell cell) const = 0;
    /// Those that bear on what has just happened or is about to, the most pressing first.
    virtual std::vector<Lesson> lessonsDue() const = 0;
    /// How much the player needs to see a cell, from 0 for scenery to about 20 for their own.
    virtual int worthOf(Cell cell) const = 0;
};

/// Teaches on the board. It gives each lesson once in a player's life, when it is first due, and any at all
/// to whoever points at its piece or looks at it. A lesson never stands in the way of a move. It goes with
/// the first that comes once there has been time to read it, and one that is cut short before that is given
/// again.
class Tutor : public QObject {
    Q_OBJECT

public:
    Tutor(std::unique_ptr<Rulebook> rulebook, Settings& settings, GameView& view, BoardView& board);

    /// As the game starts, and after each change.
    void review();
    /// The game is over, or paused.
    void dismiss();

private:
    void pointAt(std::optional<Cell> cell);
    void lookUp(std::optional<Cell> cell);
    bool hasBeenRead() const;
    void endLesson(bool isGiven);
    void show(const std::optional<Lesson>& lesson);

    std::shared_ptr<const Rulebook> m_rulebook;
    Settings& m_settings;
    GameView& m_view;
    Callout* m_callout;
    std::optional<Lesson> m_lesson; ///< The one being given.
    QTimer m_stay;
    std::optional<Cell> m_pointedAt;
    QTimer m_dwell;
};

} // namespace puertas
