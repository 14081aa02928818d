#include "model/halloween/resident.h"

#include "model/core/tr.h"
#include "model/halloween/house.h"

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

int Azucena::candyFor(const Costume& costume, const House&) const
{
    return likes(costume) ? costume.tenderness : 5;
}

void Azucena::afterClosing(House& house) const
{
    if (house.candy() >= 5)
        house.takeCandy(1);
}

int Jorge::candyFor(const Costume&, const House& house) const
{
    return house.candy() >= 50 ? 10 : 4;
}

void Jorge::afterClosing(House& house) const
{
    house.addChaos(-2);
}

int Sandra::candyFor(const Costume&, const House& house) const
{
    return house.isTidy() ? 8 : 2;
}

Greeting Sandra::greeting(const House& house) const
{
    return house.isTidy() ? Greeting::Behave : Greeting::Glare;
}

} // namespace puertas::halloween
