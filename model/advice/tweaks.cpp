#include "model/advice/tweaks.h"

namespace puertas::advice {

Tweak Tweak::then(const Tweak& later) const
{
    Tweak both = later;
    both.cells.insert(both.cells.end(), cells.begin(), cells.end());
    both.describe = [first = describe, second = later.describe] { return first() + ". " + second(); };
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

Text moving(const Text& name, Cell from, Cell to)
{
    //: A piece's name, and two cells.
    return [=] { return Tr::tr("Mover: %1 %2 a %3").arg(name(), placeText(from), placeText(to)); };
}

} // namespace puertas::advice
