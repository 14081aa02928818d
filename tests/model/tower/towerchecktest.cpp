#include "../fixtures.h"

namespace puertas::tower {

class TowerCheckTest : public QObject {
    Q_OBJECT

    /// Two floors, nine cells wide.
    static Tower towerWith(const QString& top, const QString& bottom = "{'x': 0, 'gold': true}",
                           const QString& keys = {})
    {
        return towerOf(keys + "'floors': [{'width': 9, 'doors': [" + top + "]}, {'width': 9, 'doors': [" +
                       bottom + "]}]");
    }

    static Problems only(ProblemCode code, Place place = {}) { return {{code, place}}; }

    const QString m_down = "{'x': 0, 'to': [2,1]}";
    const QString m_gold = "{'x': 0, 'gold': true}";

private slots:
    void doorsMayTouchEachOtherAndTheEnds()
    {
        QCOMPARE(problemCodes(towerWith(m_down + ", {'x': 3, 'to': [1,1]}, {'x': 6, 'to': [1,1]}")), "");
        QCOMPARE(towerWith(m_down).startCells(), (PerPlayer<int>{0, 8}));
    }

    void needsTwoFloors()
    {
        QCOMPARE(problemCodes(towerOf("'floors': []")), "too-few-floors no-gold");
        QCOMPARE(problemCodes(towerOf("'floors': [{'width': 3, 'doors': [" + m_gold + "]}]")),
                 "too-few-floors");
    }

    void needsOneGoldDoorOnTheLastFloor()
    {
        const QString loop = "{'x': 0, 'to': [2,2]}, {'x': 3, 'to': [2,1]}";
        QCOMPARE(problemCodes(towerWith(m_down, loop)), "no-gold");
        QCOMPARE(problemCodes(towerWith(m_down + ", {'x': 3, 'gold': true}", loop)), "gold-not-last");
        QCOMPARE(problemCodes(towerWith(m_down, m_gold + ", {'x': 3, 'gold': true}")), "many-golds");
    }

    void linksAreChecked()
    {
        const auto withLink = [&](const QString& to) {
            return towerWith(m_down, m_gold + ", {'x': 3, 'to': " + to + '}');
        };
        QCOMPARE(problemsOf(withLink("null")), only(ProblemCode::DoorUnlinked, DoorRef{1, 1}));
        QCOMPARE(problemCodes(withLink("[2,2]")), "door-to-itself");
        QCOMPARE(problemCodes(withLink("[1,1]")), "door-goes-up");
        for (const char* to : {"[0,1]", "[3,1]", "[2,0]", "[2,3]"})
            QCOMPARE(problemCodes(withLink(to)), "door-target-missing");
    }

    void aShortcutIsNoWayToTheNextFloor()
    {
        const Tower tower =
            towerOf("'floors': [{'width': 3, 'doors': [{'x': 0, 'to': [3,1]}]},"
                    "{'width': 3, 'doors': [{'x': 0, 'to': [3,1]}]}, {'width': 3, 'doors': [" +
                    m_gold + "]}]");
        QCOMPARE(problemsOf(tower), only(ProblemCode::NoWayDown, FloorRef{0}));
        QCOMPARE(problemCodes(towerWith("")), "no-way-down");
    }

    void doorsAndStartsNeedRoom()
    {
        QCOMPARE(problemCodes(towerWith(m_down + ", {'x': 2, 'to': [1,1]}")), "doors-overlap");
        QCOMPARE(problemCodes(towerWith("{'x': -1, 'to': [2,1]}")), "off-platform");
        QCOMPARE(problemCodes(towerWith("{'x': 7, 'to': [2,1]}")), "off-platform");
        QCOMPARE(problemCodes(towerWith(m_down, m_gold, "'start': [0, 9],")), "off-platform");
        QCOMPARE(problemCodes(towerWith(m_down, m_gold, "'start': [-1, 8],")), "off-platform");
    }
};

PUERTAS_SUITE(TowerCheckTest)

} // namespace puertas::tower

#include "towerchecktest.moc"
