#pragma once

#include <QStringView>

/// Tells the text that people write around a board from the board's own rows, however damaged.
namespace puertas::files::prose {

/// Whether it has a word, or an entry of a legend such as `S = Snake` or `L: (0,0)`. A run of letters is a
/// word only if it could be said: `Nivel` is one, and `XXXX` is not.
bool hasWords(QStringView text);

bool isLegendEntry(QStringView text);

/// How many map symbols it has outside its words and legend entries.
int looseSymbols(QStringView text);

/// Whether it is column labels that count up, such as `X→ 0 1 2` or `A B C`, or just the name of an axis.
bool isAxis(QStringView text);

} // namespace puertas::files::prose
