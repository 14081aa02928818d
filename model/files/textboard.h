#pragma once

#include "model/snake/map.h"

namespace puertas::files {

/// Reads a Snake map as people type it, paste it from a spreadsheet, or print it from a console game. Its
/// remark says what was passed over.
Result<snake::Map> readTextBoard(const QString& text);

Result<std::vector<snake::Map>> readTextBoards(const QString& text);
Failure noTextBoard();

/// Symbols with spaces between them, top row first.
QString writeTextBoard(const Grid<snake::Piece>& pieces);

/// One sentence for each thing in a map that a text board cannot hold.
QStringList lostInTextBoard(const snake::Map& map);

} // namespace puertas::files
