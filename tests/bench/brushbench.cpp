#include "editor/snake/mapedits.h"
#include "resources/language/languages.h"
#include "support/editordriver.h"
#include "support/suite.h"

namespace puertas::test {

class BrushBench : public QObject {
    Q_OBJECT

    /// 15% walls, and 128 guards, half of them on patrol.
    static snake::Map largestMap()
    {
        Random random(1);
        snake::Map map = editor::blankMap(256, 256);
        for (const Cell cell : editor::areaOf(map).cells())
            if (random.chance(15))
                map.pieces.set(cell, snake::Piece::Wall);
        for (int guard = 0; guard < 128; ++guard) {
            const Cell cell{random.below(240), 2 * guard};
            map.pieces.set(cell, snake::Piece::Guard);
            if (guard % 2)
                map.patrols.push_back({cell, cell + Cell{12, 0}});
        }
        return map;
    }

private slots:
    void stepWithRepaint_data()
    {
        QTest::addColumn<qreal>("zoom");
        for (const qreal zoom : {0.035, 0.1, 0.2, 0.5, 1.0, 4.0})
            QTest::addRow("zoom %g%%", 100 * zoom) << zoom;
    }

    /// One step is a mouse move onto another cell, and all the painting that it causes.
    void stepWithRepaint()
    {
        QFETCH(qreal, zoom);
        wipeUserFolders();
        Languages languages;
        editor::EditorWindow window(languages);
        window.resize(1280, 760);
        const EditorDriver driver(window);
        window.openCopy(largestMap());
        QApplication::processEvents();
        driver.canvas().zoomTo(zoom);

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
