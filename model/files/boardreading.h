#pragma once

#include "model/files/boardline.h"

namespace puertas::files {

/// A text read in one style.
///
/// The board is the lines from the first to the last sound row of the commonest width. Every other line has
/// to prove that it is not a damaged row. One inside the board never can. One that touches it must be a
/// caption: words, with at most two symbols. One beyond a blank line must not look like a row. So a
/// damaged line is an error, and never makes the map smaller.
class BoardReading {
public:
    /// The lines must outlive it.
    BoardReading(const QStringList& lines, BoardStyle style);

    /// How well the style suits the text: the symbols in its rows, the rows, and failing those, any cells at
    /// all.
    using Fit = std::tuple<int, int, int>;
    Fit fit() const { return m_fit; }
    /// Its remark says what was passed over.
    Result<Grid<snake::Piece>> grid() const;

private:
    using Token = BoardLine::Token;
    using Role = BoardLine::Role;

    void cutLegendColumns();
    void findRows();
    void dropSpacerRows();
    bool isPlausible() const;

    bool isRow(const BoardLine& line) const { return line.isSound() && line.width() == m_width; }
    bool spellsFloor() const;
    bool isCaption(const BoardLine& line) const;
    bool looksLikeRow(const BoardLine& line) const;
    std::vector<int> damagedLines() const;
    bool isEnoughOfABoard(const std::vector<int>& damaged) const;
    std::vector<int> passedOver() const;

    Failure faultAmong(const std::vector<int>& damaged) const;
    Failure faultWithoutRows() const;
    QString remark() const;

    BoardStyle m_style;
    std::vector<BoardLine> m_lines;
    std::vector<int> m_rows; ///< Indices of lines.
    int m_width = 0;
    Fit m_fit;
    std::optional<int> m_legendColumn;
};

} // namespace puertas::files
