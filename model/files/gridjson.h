#pragma once

#include "model/core/tr.h"
#include "model/files/jsonnode.h"
#include "model/files/jsontext.h"
#include "model/rules/core/grid.h"
#include "model/rules/core/limits.h"

namespace puertas::files {

// A grid of symbols, as rows of text from the top down.

/// There must be a row. `valueOf` takes a character, and gives nothing for an unknown one.
template <typename Symbol, typename ValueOf>
Grid<Symbol> readRows(const std::vector<JsonNode>& rows, ValueOf valueOf)
{
    const int width = int(rows.front().text().size());
    Grid<Symbol> grid(width, int(rows.size()));
    for (int y = grid.height() - 1; const JsonNode& row : rows) {
        const QString symbols = row.text();
        //: %1 and %2 are the lengths, in cells, of this row and of a level's first row.
        if (symbols.size() != width)
            row.fail(Tr::tr("La fila mide %1 y la primera mide %2.").arg(symbols.size()).arg(width));
        for (int x = 0; x < width; ++x) {
            const std::optional<Symbol> value = valueOf(symbols[x]);
            //: %1 and %2 are a cell's column and row, and %3 the character found there.
            if (!value)
                row.fail(Tr::tr("La celda (%1,%2) tiene el símbolo desconocido «%3».")
                             .arg(x)
                             .arg(y)
                             .arg(symbols[x]));
            grid.set({x, y}, *value);
        }
        --y;
    }
    return grid;
}

template <typename Symbol>
QStringList rowsOf(const Grid<Symbol>& grid)
{
    QStringList rows;
    for (int y = grid.height() - 1; y >= 0; --y) {
        QString row;
        for (int x = 0; x < grid.width(); ++x)
            row += QLatin1Char(char(grid[{x, y}]));
        rows << row;
    }
    return rows;
}

template <typename Symbol>
QByteArray writeRows(const Grid<Symbol>& grid)
{
    QByteArrayList rows;
    for (const QString& row : rowsOf(grid))
        rows << jsonText(row);
    return listInLines(rows);
}

} // namespace puertas::files
