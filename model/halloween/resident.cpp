#include "model/halloween/resident.h"

#include "model/core/tr.h"

namespace puertas::halloween {

QString spoken(Greeting greeting)
{
    switch (greeting) {
    case Greeting::Scared: return Tr::tr("¡Ay, qué miedo! Jaja");
    //: Jorge has the wrong holiday, on purpose.
    case Greeting::MerryChristmas: return Tr::tr("¡Feliz Navidad!");
    case Greeting::Behave: return Tr::tr("¡Pasalo lindo y no hagas lío!");
    //: An emoticon: an annoyed sideways look.
    case Greeting::Glare: return Tr::tr("¬¬");
    case Greeting::GoodNight: return Tr::tr("¡Suficiente por hoy! Nos vamos a dormir.");
    }
    return {};
}

Farewell Resident::receive(Household& house, int candyWanted, int mischief) const
{
    const int given = house.spare(candyWanted);
    house.candy -= given;
    house.chaos += mischief;
    const Greeting usual = greeting(house);
    afterClosing(house);
    return {given, house.isFunOver() ? Greeting::GoodNight : usual};
}

int Azucena::candyFor(const Costume& costume, const Household&) const
{
    return likes(costume) ? costume.tenderness : 5;
}

void Azucena::afterClosing(Household& house) const
{
    if (house.candy >= 5)
        --house.candy;
}

int Jorge::candyFor(const Costume&, const Household& house) const
{
    return house.candy >= 50 ? 10 : 4;
}

void Jorge::afterClosing(Household& house) const
{
    house.chaos -= 2;
}

int Sandra::candyFor(const Costume&, const Household& house) const
{
    return house.isTidy() ? 8 : 2;
}

Greeting Sandra::greeting(const Household& house) const
{
    return house.isTidy() ? Greeting::Behave : Greeting::Glare;
}

} // namespace puertas::halloween
