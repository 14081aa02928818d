#pragma once

#include "model/snake/map.h"

#include <QStringView>

namespace puertas::files {

/// How a text board tells one cell from the next.
struct BoardStyle {
    enum class Kind { Separated, Framed, Brackets, Spaced, RunTogether };
    Kind kind;
    QChar separator = {}; ///< For Separated and Framed.
};

/// One line of text, read as a row in some style.
struct BoardLine {
    struct Token {
        QStringView text; ///< Empty for an empty cell between separators.
        std::optional<snake::Piece> piece;
    };

    /// Blank lines, code fences and ruled lines come out with no tokens. Axis labels are left out.
    /// The line must outlive the result, and any box-drawing bars in it must have become `|`.
    static BoardLine read(QStringView line, BoardStyle style);

    int width() const { return int(tokens.size()); }
    int knownCells() const;
    int mostCellsTogether() const;
    bool isSound() const { return !tokens.empty() && knownCells() == width(); }

    std::vector<Token> tokens;
};

} // namespace puertas::files
