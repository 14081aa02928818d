#include "../fixtures.h"
#include "model/halloween/night.h"

namespace puertas::halloween {

/// The exercise's movimientos.wtest.
class MovementsTest : public QObject {
    Q_OBJECT

    static void play(Night& night, const QString& inputs)
    {
        for (const QString& text : inputs.split(' '))
            night.apply(inputFromText(text).value());
    }

private slots:
    void roloAndTitoMoveIndependently()
    {
        Night night;
        const QSignalSpy control(&night, &Night::controlChanged);
        QCOMPARE(night.controlled().id(), KidId::Rolo);
        play(night, "up tito right rolo up");
        QCOMPARE(night.rolo().position(), (Cell{0, 2}));
        QCOMPARE(night.tito().position(), (Cell{3, 0}));
        QCOMPARE(control.size(), 2);
    }

    void juanitaStaysAtTitosLeftAroundTheBlock()
    {
        Night night;
        QList<Cell> announced;
        connect(&night.juanita(), &Kid::moved, [&](Cell cell) { announced << cell; });
        QCOMPARE(night.juanita().position(), (Cell{1, 0}));
        play(night, "tito up left left left right");
        QCOMPARE(announced, (QList<Cell>{{1, 1}, {0, 1}, {9, 1}, {8, 1}, {9, 1}}));
        QCOMPARE(night.tito().position(), (Cell{0, 1}));
    }

    void theStreetEndsAtRowsZeroAndFive()
    {
        Night night;
        const QSignalSpy refused(&night, &Night::stepRefused);
        play(night, "down");
        QCOMPARE(night.rolo().position(), (Cell{0, 0}));
        play(night, "up up up up up up");
        QCOMPARE(night.rolo().position(), (Cell{0, 5}));
        QCOMPARE(refused.size(), 2);
    }

    void kidsMayShareACell()
    {
        Night night;
        play(night, "right right");
        QCOMPARE(night.rolo().position(), night.tito().position());
    }

    void onlyArrivingAtTheDoorIsAVisit()
    {
        Night night;
        QStringList visitors;
        connect(&night.house(), &House::visited,
                [&](const Visit& visit) { visitors << kidNames[visit.kid]; });
        play(night, "up up up up up left left up tito rolo");
        QCOMPARE(visitors.join(' '), "rolo");
        play(night, "tito up up up up up left left left up juanita:venom rolo down tito left");
        QCOMPARE(visitors.join(' '), "rolo juanita tito");
    }
};

PUERTAS_SUITE(MovementsTest)

} // namespace puertas::halloween

#include "movementstest.moc"
