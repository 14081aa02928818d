#include "model/halloween/outing.h"
#include "model/fixtures.h"
#include "model/halloween/street.h"
#include "model/rules/halloween/ways.h"
#include <QSignalSpy>

namespace puertas::halloween {

class OutingTest : public QObject {
    Q_OBJECT

    static void play(Outing& outing, const QString& inputs)
    {
        for (const QString& word : inputs.split(' '))
            outing.apply(*inputFromText(word));
    }

    static inline const QString jorgeAtTwo = "{'x': 2, 'residents': ['jorge']}";

private slots:
    void onlyAStepTakenCostsTime()
    {
        Outing outing({{}, streetOf("....#./R.T...", jorgeAtTwo)});
        QList<Obstruction> refusals;
        connect(&outing, &Outing::refused, [&](Direction, Obstruction why) { refusals << why; });
        play(outing, "down tito rolo tito right right up right up");
        QCOMPARE(refusals, (QList{Obstruction::StreetEnds, Obstruction::Obstacle, Obstruction::JuanitasWay}));
        QCOMPARE(outing.state().stepsLeft, 17);
        play(outing, "right");
        QCOMPARE(outing.state().tito, (Cell{0, 0}));
        QCOMPARE(outing.state().cellOf(KidId::Juanita, outing.street()), (Cell{5, 0}));
    }

    void aHouseOpensOnceForEachDress()
    {
        Outing outing({{},
                       streetOf("....../R.T...", "{'x': 2, 'residents': ['jorge', 'azucena']}",
                                "'steps': 20, 'wardrobes': [{'at': [2,0], 'tito': 'venom'}]")});
        QList<int> given;
        connect(&outing, &Outing::called,
                [&](const Call& call) { given << (call.visit ? call.visit->candy : -1); });
        QCOMPARE(outing.state().worn, costumesFromHome); // Starting in a changing room changes nothing.
        play(outing, "tito up right left down up rolo up right right left right");
        QCOMPARE(given, (QList{12, 7, -1, 10, 0, -1}));
        QCOMPARE(outing.state().houses[0].household, (Household{69, 3}));
    }

    void kidsAndHousesAnnounceTheirOwnChanges()
    {
        Outing outing({{}, streetOf("....../R.T...", jorgeAtTwo + ", {'x': 5, 'residents': ['sandra']}")});
        const Neighbourhood& all = outing.neighbourhood();
        QStringList heard;
        for (const Kid* kid : all.kids())
            connect(kid, &Kid::moved, [&heard, kid] { heard << kidNames[kid->id()]; });
        for (const int index : {0, 1}) {
            connect(&all.house(index), &House::changed, [&heard, index] { heard << QString::number(index); });
            connect(&all.house(index), &House::turnedAway, [&heard] { heard << "seen"; });
        }
        connect(&all.house(0).nextResident(), &Resident::opened, [&heard] { heard << "jorge"; });

        play(outing, "tito up");
        QCOMPARE(std::exchange(heard, {}).join(' '), "tito juanita 0 jorge");
        QCOMPARE(all.kid(KidId::Tito).bag(), 12);
        outing.undo();
        QCOMPARE(std::exchange(heard, {}).join(' '), "tito juanita 0");
        QVERIFY(all.kid(KidId::Tito).bag() == 0 && all.house(0).candy() == 100);
        play(outing, "up down up");
        QCOMPARE(heard.last(), "seen");
    }

    void bothChangeBeforeEitherVisits()
    {
        Outing outing({{},
                       streetOf("....../R.T...", jorgeAtTwo,
                                "'steps': 9, 'wardrobes': [{'at': [1,1], 'juanita': 'ironman'}]")});
        const QSignalSpy dressed(&outing, &Outing::dressed);
        play(outing, "tito up");
        QCOMPARE(dressed.size(), 1);
        QCOMPARE(outing.state().haul(), 10);
    }

    void theNightEndsWithTheClockOrTheLastHouse()
    {
        Outing late({{}, streetOf("....../R.T...", jorgeAtTwo, "'steps': 1")});
        play(late, "left tito up");
        QVERIFY(late.state().isOver() && late.state().haul() == 0);

        Outing emptied({{}, streetOf("....../R.T...", "{'x': 2, 'residents': ['jorge'], 'candy': 5}")});
        play(emptied, "tito up");
        QVERIFY(emptied.state().isOver() && emptied.state().haul() == 5);
    }

    void stepsAreUndoneRedoneAndRecorded()
    {
        Outing outing({{}, streetOf("....../R.T...", jorgeAtTwo)});
        play(outing, "left tito up up right rolo");
        const StreetState end = outing.state();
        QCOMPARE(Outing(outing.recording()).state(), end);
        QCOMPARE(Outing(outing.recording()).controlled(), KidId::Rolo);
        outing.undo();
        outing.undo();
        QVERIFY(outing.state().haul() == 0 && outing.controlled() == KidId::Tito);
        outing.redo();
        play(outing, "right");
        QCOMPARE(outing.state(), end);
        outing.undo();
        play(outing, "down");
        QCOMPARE(outing.length(), 3);
    }

    void aWayGoesRoundTheBlockAndPastNoDoor()
    {
        const Street street = streetOf("........./R...T....", jorgeAtTwo);
        QCOMPARE(Ways(street, KidId::Rolo, {0, 0}).to({7, 0}), (Steps(2, {KidId::Rolo, Direction::Left})));
        QCOMPARE(after(street, StreetState(street), Ways(street, KidId::Tito, {4, 0}).to({1, 1})).haul(), 0);
    }

    void starsRoundAgainstThePlayer()
    {
        for (const auto& [haul, stars] :
             {std::pair(0, 0), {26, 0}, {27, 1}, {34, 1}, {35, 2}, {37, 2}, {38, 3}})
            QCOMPARE(starsForHaul(haul, 38), stars);
    }

    void eachProblemIsNamed()
    {
        const auto withRooms = [](const QString& rooms) {
            return "'steps': 5, 'wardrobes': [" + rooms + ']';
        };
        QCOMPARE(problemCodes(streetOf("....../R.R...", jorgeAtTwo)), "many-kids no-kid");
        QCOMPARE(problemCodes(streetOf("....../T.R..#", jorgeAtTwo)), "juanita-blocked");
        QCOMPARE(problemCodes(
                     streetOf("..#.../R.T...", jorgeAtTwo + ", {'x': 9, 'residents': ['jorge'], 'dog': 1}")),
                 "bad-doorstep bad-doorstep unknown-key");
        QCOMPARE(problemCodes(streetOf("......./R.T....",
                                       "{'x': 0, 'residents': ['jorge']}, {'x': 5, 'residents': ['jorge']}")),
                 "houses-too-close");
        QCOMPARE(
            problemCodes(streetOf(
                "....../R.T..#", jorgeAtTwo,
                withRooms("{'at': [5,0], 'tito': 'venom'}, {'at': [4,0]}, {'at': [4,7], 'tito': 'venom'}"))),
            "bad-wardrobe bad-wardrobe bad-wardrobe");
    }

    void eachLimitIsRefusedByName()
    {
        const QString rows = "....../R.T...";
        VERIFY_CONTAINS(complaintAbout(streetJson("R.T...", "")), "de 2 a 6 filas");
        VERIFY_CONTAINS(complaintAbout(streetJson(QString(31, '.') + "/RT", "")), "de 6 a 30 celdas");
        VERIFY_CONTAINS(complaintAbout(streetJson("..J.../R.T...", "")), "«J»");
        VERIFY_CONTAINS(complaintAbout(streetJson(rows, "", "'steps': 201")), "entre 1 y 200");
        VERIFY_CONTAINS(complaintAbout(streetJson(rows, QString(jorgeAtTwo + ',').repeated(8) + jorgeAtTwo)),
                        "el límite es 8");
        VERIFY_CONTAINS(complaintAbout(streetJson(rows, "{'x': 2, 'residents': []}")),
                        "al menos un habitante");
        VERIFY_CONTAINS(complaintAbout(streetJson(rows, "{'x': 2, 'residents': ['jorge'], 'candy': 1000}")),
                        "999");
        VERIFY_CONTAINS(
            complaintAbout(
                json(
                    "{'format': 'puertas-replay', 'version': 2, 'game': 'halloween', 'inputs': ['tito:venom'], 'level': ") +
                streetJson(rows, jorgeAtTwo) + '}'),
            "probadores");
    }
};

PUERTAS_SUITE(OutingTest)

} // namespace puertas::halloween

#include "outingtest.moc"
