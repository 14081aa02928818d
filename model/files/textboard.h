#pragma once

#include "model/snake/map.h"

namespace puertas::files {

/// Reads Snake maps as people type them, paste them from a spreadsheet, or print them from a console game.
/// Lines end in LF. There may be no board in a text. The remark says what was passed over.
Result<std::vector<snake::Map>> readTextBoards(const QString& text);

/// Symbols with spaces between them, top row first.
QString writeTextBoard(const Grid<snake::Piece>& pieces);

/// One sentence for each thing in a map that a text board cannot hold.
QStringList lostInTextBoard(const snake::Map& map);

} // namespace puertas::files
