#pragma once

#include "model/snake/map.h"

#include <vector>

namespace puertas::files {

/// How a text board tells one cell from the next.
struct BoardStyle {
    enum class Kind {
        Separated,
        Framed,
        Brackets,
        Spaced,
        Aligned, ///< Cells run together, and every space is one.
        Ragged,  ///< Likewise, but the spaces around a row are not.
    };

    Kind kind;
    QChar separator = {};    ///< For Separated and Framed.
    bool isNumbered = false; ///< Each row has its number at one end, or at both.

    bool runsTogether() const { return kind == Kind::Aligned || kind == Kind::Ragged; }
};

/// One line of text, read as a row in some style.
struct BoardLine {
    enum class Role { Blank, Fence, Rule, Axis, Spacer, Content };

    struct Token {
        QStringView text; ///< Empty for a cell that is left blank.
        std::optional<snake::Piece> piece;
    };

    /// The line must outlive the result, and any box-drawing bars in it must have become `|`.
    static BoardLine read(QStringView line, BoardStyle style);

    int width() const { return int(tokens.size()); }
    int knownCells() const;
    bool isSound() const { return !tokens.empty() && knownCells() == width(); }
    /// Null if there is none.
    const Token* firstUnknown() const;

    QStringView text;
    Role role = Role::Content;
    std::vector<Token> tokens = {}; ///< Only for content, and without its number.
};

} // namespace puertas::files
