#include "resources/drawing/chartpainting.h"
#include "support/editorfixture.h"
#include "support/packs.h"

#include <QAbstractScrollArea>
#include <QComboBox>

namespace puertas::test {

class ChartPageTest : public QObject {
    Q_OBJECT

    struct Cartographer : Editor {
        Cartographer()
        {
            Pack three = corridors({2, 3, 4});
            three.chapters = {{"Abajo", 0}};
            window.openCopy(three);
            QApplication::processEvents();
            key(Qt::Key_6, Qt::AltModifier);
            key(Qt::Key_End); // The last of the built-in pictures.
            QApplication::processEvents();
            board().setFocus();
        }

        const Pack& pack() const { return workspace().tabs().front()->document().as<Pack>(); }
        QAbstractScrollArea& board() const { return *find<QAbstractScrollArea>("chartBoard"); }
        QPoint shownPlaceOf(int level) const
        {
            const Chart chart(pack());
            return transformFor(chart, board()).map(chart.places()[level]).toPoint();
        }
        void dragOnBoard(QPoint from, QPoint to) const
        {
            QWindow* handle = window.windowHandle();
            QTest::mousePress(handle, Qt::LeftButton, {}, board().viewport()->mapTo(&window, from));
            QTest::mouseMove(handle, board().viewport()->mapTo(&window, to));
            QTest::mouseRelease(handle, Qt::LeftButton, {}, board().viewport()->mapTo(&window, to));
        }
    };

private slots:
    void init() { wipeUserFolders(); }

    void aDraggedLevelMovesAloneAsOneStep()
    {
        const Cartographer e;
        QCOMPARE(e.pack().skin.stemFor(Skin::chart), "map-skyline");
        const QPoint first = e.shownPlaceOf(0);
        const QPoint second = e.shownPlaceOf(1);
        e.dragOnBoard(first, first + QPoint(90, -60));
        QVERIFY((e.shownPlaceOf(0) - first - QPoint(90, -60)).manhattanLength() <= 3);
        QVERIFY((e.shownPlaceOf(1) - second).manhattanLength() <= 3);
        e.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(e.pack().skin.hasChart() && !e.pack().entries[0].pin);
    }

    void keysMoveAChaptersNameAndALevel()
    {
        const Cartographer e;
        e.dragOnBoard(e.shownPlaceOf(0), e.shownPlaceOf(0));
        e.key(Qt::Key_PageUp);
        e.key(Qt::Key_Up, Qt::ShiftModifier);
        QVERIFY(e.pack().chapters[0].pin);
        const Pin before = *e.pack().entries[0].pin;
        e.key(Qt::Key_PageDown);
        e.key(Qt::Key_Up);
        e.key(Qt::Key_Up);
        QVERIFY((e.pack().entries[0].pin == Pin{before.x, before.y - 40}));

        QTest::mouseClick(e.find<QWidget>("spreadLevels"), Qt::LeftButton);
        QVERIFY(!e.pack().entries[0].pin && !e.pack().chapters[0].pin);
    }
};

PUERTAS_SUITE(ChartPageTest)

} // namespace puertas::test

#include "chartpagetest.moc"
