#pragma once

#include "app/scene/boardview.h"
#include "resources/language/wording.h"

#include <map>

namespace puertas {

/// A few words over a board that point at one of its cells, from wherever they hide least. They keep their
/// size, however small the cells are, and the mouse goes through them.
class Callout : public QWidget {
    Q_OBJECT

public:
    /// How bad it is to hide a cell, which may be off the board.
    using Worth = std::function<int(Cell)>;

    Callout(BoardView& board, Worth worth);

    /// It may number the cell's four sides, in the order of the directions.
    void pointAt(Cell cell, const Text& words, bool numbersSides);
    Cell cell() const { return m_cell; }
    QString words() const { return m_words(); }
    bool hides(Cell cell) const { return isVisible() && m_box.contains(m_board.shownRectOf(cell).center()); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void place();
    int worthOf(Cell cell);
    qreal costOf(const QRectF& box);
    void paintNumbers(QPainter& painter) const;

    BoardView& m_board;
    Worth m_worth;
    std::map<Cell, int> m_worths; ///< Those asked for while placing it.
    Cell m_cell;
    Text m_words = verbatim({});
    bool m_numbersSides = false;
    QFont m_font;
    QRectF m_box;
};

} // namespace puertas
