#include "editor/tower/edits/completion.h"
#include "model/rules/core/limits.h"
#include "model/tower/generator.h"
#include "support/editorfixture.h"

namespace puertas::test {

class TowerHoverBench : public QObject {
    Q_OBJECT

    static tower::Tower largestTower()
    {
        tower::Tower tower;
        tower.floors.assign(limits::floors, {limits::floorWidth});
        editor::complete(tower, 1);
        return tower;
    }

private slots:
    void moveWithRepaint_data()
    {
        QTest::addColumn<bool>("isLargest");
        QTest::addColumn<qreal>("zoom");
        for (const qreal zoom : {0.06, 0.22, 0.33, 0.55, 1.0}) {
            QTest::addRow("hardest generated, zoom %g%%", 100 * zoom) << false << zoom;
            QTest::addRow("largest, zoom %g%%", 100 * zoom) << true << zoom;
        }
    }

    /// The pointer goes onto another cell, which repaints the whole view.
    void moveWithRepaint()
    {
        QFETCH(bool, isLargest);
        QFETCH(qreal, zoom);
        wipeUserFolders();
        Editor driver(isLargest ? largestTower() : tower::generateTower(tower::hardestDifficulty, 1));
        driver.window.resize(1280, 760);
        QApplication::processEvents();
        driver.canvas().zoomTo(zoom);

        const int floor = driver.tower().lastFloor() / 2;
        const int cell = driver.tower().floors[floor].width / 2;
        int step = 0;
        QBENCHMARK
        {
            driver.moveTo(driver.onFloor(floor, cell + ++step % 2 * 4));
            QApplication::processEvents();
        }
        QCOMPARE(tower::floorAt(driver.scene().pointer().position()), floor);
    }
};

PUERTAS_SUITE(TowerHoverBench)

} // namespace puertas::test

#include "towerhoverbench.moc"
