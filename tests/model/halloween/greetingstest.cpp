#include "model/halloween/displaynames.h"
#include "support/suite.h"

namespace puertas::halloween {

/// The exercise's saludos.wtest.
class GreetingsTest : public QObject {
    Q_OBJECT

    /// A visit with the house as given at the moment when the door opens.
    static Visit visit(KidId kid, ResidentId resident, int candy, int chaos)
    {
        HouseState house{{candy, chaos}};
        return knock({0, {resident}}, house, kid, costumesFromHome).value();
    }

    static QString toTito(ResidentId resident, int candy, int chaos)
    {
        return spoken(visit(KidId::Tito, resident, candy, chaos).greeting);
    }

    const QString m_goodNight = "¡Suficiente por hoy! Nos vamos a dormir.";

private slots:
    void eachResidentHasALine()
    {
        QCOMPARE(toTito(ResidentId::Azucena, 100, 0), "¡Ay, qué miedo! Jaja");
        QCOMPARE(toTito(ResidentId::Jorge, 100, 0), "¡Feliz Navidad!");
        QCOMPARE(toTito(ResidentId::Sandra, 100, 1), "¡Pasalo lindo y no hagas lío!");
    }

    void sandraGivesBeforeSheSeesTheMess()
    {
        QCOMPARE(visit(KidId::Tito, ResidentId::Sandra, 100, 2).candy, 10);
        QCOMPARE(toTito(ResidentId::Sandra, 100, 2), "¬¬");
    }

    void anyoneSaysGoodNightWhenTheCandyRunsOut()
    {
        for (const ResidentId resident : {ResidentId::Azucena, ResidentId::Jorge, ResidentId::Sandra})
            QCOMPARE(toTito(resident, 6, 0), m_goodNight);
        QCOMPARE(toTito(ResidentId::Azucena, 8, 0), "¡Ay, qué miedo! Jaja");
    }

    void chaosEndsTheNightPastTwenty()
    {
        QCOMPARE(toTito(ResidentId::Sandra, 100, 19), "¬¬");
        QCOMPARE(toTito(ResidentId::Sandra, 100, 20), m_goodNight);
    }

    void jorgeMayTidyTheNightBack()
    {

        QCOMPARE(visit(KidId::Rolo, ResidentId::Jorge, 100, 17).greeting, Greeting::MerryChristmas);
        QCOMPARE(visit(KidId::Rolo, ResidentId::Jorge, 100, 18).greeting, Greeting::GoodNight);
    }
};

PUERTAS_SUITE(GreetingsTest)

} // namespace puertas::halloween

#include "greetingstest.moc"
