#include "editor/snake/edits/mapedits.h"
#include "support/editorfixture.h"

namespace puertas::test {

class BrushBench : public QObject {
    Q_OBJECT

    /// 15% walls, 128 guards, half of them on patrol, and a solution from corner to corner.
    static snake::Map largestMap()
    {
        Random random(1);
        snake::Map map = editor::blankMap(256, 256);
        for (const Cell cell : map.pieces.area().cells())
            if (random.chance(15))
                map.pieces.set(cell, snake::Piece::Wall);
        for (int guard = 0; guard < 128; ++guard) {
            const Cell cell{random.below(240), 2 * guard};
            map.pieces.set(cell, snake::Piece::Guard);
            if (guard % 2) {
                editor::paint(map, Area{cell + Cell{1, 0}, 12, 1}.cells(), snake::Piece::Floor);
                map.patrols.push_back({cell, cell + Cell{12, 0}});
            }
        }
        editor::paint(map, {{1, 1}}, snake::Piece::Snake);
        editor::paint(map, {{254, 254}}, snake::Piece::Exit);
        map.seed = 1;
        return map;
    }

    static void open(Editor& driver)
    {
        QFETCH_GLOBAL(qreal, zoom);
        driver.window.resize(1280, 760);
        driver.window.openCopy(largestMap());
        QTRY_VERIFY(driver.textOf("verdict").startsWith("Se gana"));
        driver.canvas().zoomTo(zoom);
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<qreal>("zoom");
        for (const qreal zoom : {0.035, 0.1, 0.2, 0.5, 1.0, 4.0})
            QTest::addRow("zoom %g%%", 100 * zoom) << zoom;
    }

    void init() { wipeUserFolders(); }

    /// What pressing and releasing cost at most: the whole view, with the solution over it.
    void wholeView()
    {
        Editor driver;
        open(driver);
        QBENCHMARK
        {
            driver.canvas().viewport()->repaint();
        }
    }

    /// One step is a mouse move onto another cell, and all the painting that it causes.
    void stepWithRepaint()
    {
        QFETCH_GLOBAL(qreal, zoom);
        Editor driver;
        open(driver);

        // The stroke snakes through the visible cells.
        const int side = std::clamp(int(8 / zoom), 2, 200);
        const int corner = 128 - side / 2;
        const auto pointOf = [=](int step) {
            const int row = step / side % side;
            return EditorDriver::at(corner + (row % 2 ? side - 1 - step % side : step % side), corner + row);
        };
        int step = 0;
        driver.press(pointOf(step));
        QBENCHMARK
        {
            driver.moveTo(pointOf(++step));
            QApplication::processEvents();
        }
        driver.release(pointOf(step));
        QVERIFY(driver.map().pieces[snake::cellAt(pointOf(step))] == snake::Piece::Wall);
    }
};

PUERTAS_SUITE(BrushBench)

} // namespace puertas::test

#include "brushbench.moc"
