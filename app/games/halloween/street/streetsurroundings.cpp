#include "app/games/halloween/street/streetsurroundings.h"

#include "app/games/halloween/street/outingnarration.h"
#include "model/core/tr.h"
#include "model/halloween/displaynames.h"

namespace puertas::halloween {

Cell StreetSurroundings::offsetTo(Cell cell) const
{
    const Street& street = m_outing.street();
    const int columns = street.columnsBetween(cell.x, playerCell().x);
    const bool isToTheRight = street.wrapped(playerCell() + Cell{columns, 0}).x == cell.x;
    return {isToTheRight ? columns : -columns, cell.y - playerCell().y};
}

QString StreetSurroundings::cellText(Cell cell) const
{
    const Street& street = m_outing.street();
    const StreetState& state = m_outing.state();
    QStringList parts;
    if (state.rolo == cell)
        parts << displayName(KidId::Rolo);
    for (const KidId who : siblings)
        if (state.cellOf(who, street) == cell)
            parts << dressedName(who, state.worn[who]);
    parts << groundText(street, cell);
    const std::optional<int> house = street.houseAt(cell);
    return parts.join(". ") + ". " + (house ? houseText(m_outing, *house)() : QString());
}

QString StreetSurroundings::nearbyText() const
{
    constexpr std::size_t mostTold = 8;
    const Street& street = m_outing.street();
    const StreetState& state = m_outing.state();
    struct Sight {
        Cell offset;
        QString text;
    };
    std::vector<Sight> sights;
    for (int house = 0; house < std::ssize(street.houses); ++house)
        if (!state.houses[house].isAsleep())
            sights.push_back({offsetTo(street.doorstepOf(street.houses[house])), Tr::tr("Puerta")});
    for (const ChangingRoom& room : street.rooms)
        sights.push_back({offsetTo(room.at), displayName(room)});
    const KidId other = m_outing.controlled() == KidId::Rolo ? KidId::Tito : KidId::Rolo;
    sights.push_back({offsetTo(state.cellOf(other)), displayName(other)});
    std::ranges::stable_sort(sights, {}, [](const Sight& sight) { return stepsBetween(sight.offset, {}); });
    sights.resize(std::min(sights.size(), mostTold));

    QStringList sentences{stepSummary(m_outing)()};
    for (const Sight& sight : sights)
        sentences << Tr::tr("%1: %2.").arg(sight.text, offsetText(sight.offset));
    return sentences.join(' ');
}

QString StreetSurroundings::outcomeOf(Step step) const
{
    const Street& street = m_outing.street();
    //: Says that a step cannot be taken, as in "Up: blocked".
    if (obstructionOf(street, playerCell(), step))
        return Tr::tr("no se puede");
    StreetState next = m_outing.state();
    const std::optional<Call> call = takeStep(street, next, step);
    QStringList parts;
    for (const KidId who : siblings)
        if (next.worn[who] != m_outing.state().worn[who])
            parts << dressedName(who, next.worn[who]);
    if (call) {
        const QString kid = displayName(call->kid);
        //: All: what a step would do, after "Up:" or the like. %1 is a kid, and %2 a number of candies.
        parts << (!call->visit               ? Tr::tr("a %1 no le abren").arg(kid)
                  : call->kid == KidId::Rolo ? Tr::tr("%1 hace bullicio").arg(kid)
                                             : Tr::tr("%1 recibe %2").arg(kid).arg(call->visit->candy));
    }
    //: Of a step that does nothing else.
    return parts.isEmpty() ? Tr::tr("libre") : listOf(parts);
}

QString StreetSurroundings::movesText() const
{
    if (m_outing.state().isOver())
        return stepSummary(m_outing)();
    QStringList sentences;
    for (const Direction direction : allDirections) {
        QString way = wayName(direction);
        //: %1 is a thing, and %2 where it is; or a direction, and what that step does; or a language, and
        //: what its translation lacks.
        sentences << Tr::tr("%1: %2.").arg(way.replace(0, 1, way.left(1).toUpper()),
                                           outcomeOf({m_outing.controlled(), direction}));
    }
    return sentences.join(' ');
}

} // namespace puertas::halloween
