#include "model/advice/tweaks.h"

namespace puertas::advice {

QString Tweak::describe() const
{
    QStringList all;
    for (const auto& [words, way] : phrases)
        //: A suggested edit. %1 is a piece or a character; %2 is its cell, such as (3,4); %3 is the cell it
        //: moves to.
        all << (way ? Tr::tr("Mover: %1 %2 a %3").arg(words(), placeText(way->first), placeText(way->second))
                    : words());
    return all.join(". ");
}

Tweak Tweak::then(const Tweak& later) const
{
    Tweak both = later;
    both.cells.insert(both.cells.end(), cells.begin(), cells.end());
    both.phrases = phrases;
    for (const Phrase& phrase : later.phrases) {
        const auto same = std::ranges::find_if(both.phrases, [&](const Phrase& earlier) {
            return earlier.way && phrase.way && earlier.way->second == phrase.way->first;
        });
        if (same != both.phrases.end())
            same->way->second = phrase.way->second;
        else
            both.phrases.push_back(phrase);
    }
    both.apply = [first = apply, second = later.apply](Level& level) {
        first(level);
        second(level);
    };
    return both;
}

QString placeText(Cell cell)
{
    return QString("(%1,%2)").arg(cell.x).arg(cell.y);
}

} // namespace puertas::advice
