#include "support/editorfixture.h"

namespace puertas::test {

class PatrolToolTest : public QObject {
    Q_OBJECT

    using Patrols = std::vector<snake::Patrol>;

private slots:
    void init() { wipeUserFolders(); }

    void clicksDrawALoopAroundWalls()
    {
        const Editor e(mapOf("..../..../*#.."));
        e.key(Qt::Key_P);
        e.click(e.at(0, 0));
        QVERIFY(e.map().patrols == (Patrols{{{0, 0}}}));
        e.click(e.at(3, 2));
        QVERIFY(e.map().patrols == (Patrols{{{0, 0}, {0, 2}, {3, 2}}}));
        e.click(e.at(3, 1));
        e.click(e.at(0, 0));
        QVERIFY(e.map().patrols == (Patrols{{{0, 0}, {0, 2}, {3, 2}, {3, 1}, {0, 1}, {0, 0}}}));
        QVERIFY(!e.document().hasSelection());
    }

    void anElbowDoesNotTurnTheGuardBack()
    {
        const Editor e(mapOf("*.../..../...."));
        e.key(Qt::Key_P);
        for (const QPointF point : {e.at(0, 2), e.at(3, 2), e.at(2, 0)})
            e.click(point);
        QVERIFY(e.map().patrols == (Patrols{{{0, 2}, {3, 2}, {3, 0}, {2, 0}}}));
    }

    void theNextStretchIsShownStraight()
    {
        const Editor e(mapOf("......./*......"));
        e.key(Qt::Key_P);
        e.click(e.at(0, 0));
        const auto halfway = [&] {
            return e.canvas().viewport()->grab().toImage().pixel(e.canvas().mapFromScene(e.at(3, 0)));
        };
        const QRgb floor = halfway();
        e.moveTo(e.at(6, 0));
        QVERIFY(halfway() != floor);
    }

    void handlesAreDraggedAndRemoved()
    {
        const Editor e(mapOf("..../..../*...", {{{0, 0}, {0, 1}, {2, 1}, {2, 0}, {0, 0}}}));
        e.key(Qt::Key_P);
        e.drag(e.at(2, 1), e.at(3, 2));
        QVERIFY(e.map().patrols == (Patrols{{{0, 0}, {0, 2}, {3, 2}, {3, 0}, {0, 0}}}));
        e.click(e.at(3, 2), Qt::RightButton);
        QVERIFY(e.map().patrols == (Patrols{{{0, 0}, {0, 2}}}));
        e.click(e.at(0, 0), Qt::RightButton);
        QVERIFY(e.map().patrols.empty());
        QCOMPARE(e.rows(), "..../..../*...");
    }

    void aPatrolGoesWithItsGuard()
    {
        const Editor e(mapOf("..../*...", {{{0, 0}, {2, 0}}}));
        e.key(Qt::Key_S);
        e.drag(e.at(0, 0), e.at(1, 1));
        QVERIFY(e.map().patrols == (Patrols{{{1, 1}, {3, 1}}}));
        e.key(Qt::Key_P);
        e.drag(e.at(1, 1), e.at(0, 1));
        QVERIFY(e.map().patrols == (Patrols{{{0, 1}, {2, 1}}}));
        QCOMPARE(e.rows(), "*.../....");
        e.key(Qt::Key_E);
        e.click(e.at(0, 1));
        QVERIFY(e.map().patrols.empty());
    }
};

PUERTAS_SUITE(PatrolToolTest)

} // namespace puertas::test

#include "patroltooltest.moc"
