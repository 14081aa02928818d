#include "model/snake/move.h"

#include "model/core/tr.h"

namespace puertas::snake {
namespace {

constexpr QStringView moveLetters = u"urdlURDLw";

} // namespace

QString toText(const Moves& moves)
{
    QString text;
    for (const Move& move : moves)
        text += moveLetters[std::ranges::find(allMoves, move) - allMoves.begin()];
    return text;
}

Result<Moves> movesFromText(const QString& text)
{
    Moves moves;
    for (const QChar letter : text) {
        const qsizetype index = moveLetters.indexOf(letter);
        if (index < 0)
            return Failure{Tr::tr("La jugada %1 es «%2», y tiene que ser u, r, d, l o w.")
                               .arg(moves.size() + 1)
                               .arg(letter)};
        moves.push_back(allMoves[index]);
    }
    return moves;
}

} // namespace puertas::snake
