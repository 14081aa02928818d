#include "model/halloween/house.h"
#include "model/halloween/kid.h"
#include "support/suite.h"

namespace puertas::halloween {

/// The exercise's saludos.wtest.
class GreetingsTest : public QObject {
    Q_OBJECT

    enum Host { ByAzucena, ByJorge, BySandra };

    /// A visit with the house as given at the moment when the door opens.
    static Visit visit(Kid& kid, Host host, int candy, int chaos)
    {
        House house({candy, chaos}, host);
        Visit last;
        connect(&house, &House::visited, [&](const Visit& announced) { last = announced; });
        house.receive(kid);
        return last;
    }

    QString toTito(Host host, int candy, int chaos)
    {
        return spoken(visit(m_tito, host, candy, chaos).greeting);
    }

    Tito m_tito;
    const QString m_goodNight = "¡Suficiente por hoy! Nos vamos a dormir.";

private slots:
    void eachHostHasALine()
    {
        QCOMPARE(toTito(ByAzucena, 100, 0), "¡Ay, qué miedo! Jaja");
        QCOMPARE(toTito(ByJorge, 100, 0), "¡Feliz Navidad!");
        QCOMPARE(toTito(BySandra, 100, 1), "¡Pasalo lindo y no hagas lío!");
    }

    void sandraGivesBeforeSheSeesTheMess()
    {
        QCOMPARE(visit(m_tito, BySandra, 100, 2).candyGiven, 10);
        QCOMPARE(toTito(BySandra, 100, 2), "¬¬");
    }

    void anyoneSaysGoodNightWhenTheCandyRunsOut()
    {
        for (const Host host : {ByAzucena, ByJorge, BySandra})
            QCOMPARE(toTito(host, 6, 0), m_goodNight);
        QCOMPARE(toTito(ByAzucena, 8, 0), "¡Ay, qué miedo! Jaja");
    }

    void chaosEndsTheNightPastTwenty()
    {
        QCOMPARE(toTito(BySandra, 100, 19), "¬¬");
        QCOMPARE(toTito(BySandra, 100, 20), m_goodNight);
    }

    void jorgeMayTidyTheNightBack()
    {
        Rolo rolo;
        QCOMPARE(visit(rolo, ByJorge, 100, 17).greeting, Greeting::MerryChristmas);
        QCOMPARE(visit(rolo, ByJorge, 100, 18).greeting, Greeting::GoodNight);
    }
};

PUERTAS_SUITE(GreetingsTest)

} // namespace puertas::halloween

#include "greetingstest.moc"
