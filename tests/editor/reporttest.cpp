#include "editor/snake/mapeditor.h"
#include "model/snake/classics.h"
#include "resources/language/racewording.h"
#include "support/editorfixture.h"

#include <QSlider>

namespace puertas::test {

class ReportTest : public QObject {
    Q_OBJECT

    static QImage cellPicture(const Editor& e, Cell cell)
    {
        return e.canvas()
            .viewport()
            ->grab(e.canvas().mapFromScene(snake::rectOf(cell)).boundingRect())
            .toImage();
    }

private slots:
    void init() { wipeUserFolders(); }

    void aProblemLeadsToItsPlaceAndBlocksPlay()
    {
        const Editor e(mapOf(".*../S..H"));
        const QSignalSpy plays(&e.window, &editor::EditorWindow::playRequested);
        auto* list = e.find<QListWidget>("problems");
        QCOMPARE(list->count(), 1);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        QVERIFY(e.document().selection() == editor::Selection(Area{{1, 1}}));
        e.key(Qt::Key_F5);
        QCOMPARE(plays.count(), 0);
        QVERIFY(e.textOf("toast").contains("pegado a Snake"));
        e.key(Qt::Key_Delete);
        QVERIFY(!list->isVisible());
        e.key(Qt::Key_F5);
        QCOMPARE(plays.count(), 1);
    }

    void theVerdictIsNeverStale()
    {
        Editor e(mapOf("S.H.L"));
        QTRY_COMPARE(e.textOf("verdict"), "No se puede ganar");
        QVERIFY(e.textOf("details").contains("(4,0)"));
        e.document().replace(verbatim({}), mapOf("S.L.H"));
        QCOMPARE(e.textOf("verdict"), "Buscando cómo ganar…");
        QTRY_COMPARE(e.textOf("verdict"), "Se gana en 4 turno(s)");
    }

    void theSliderMovesGuardsAndHeatMarksTheirWay()
    {
        const Editor e;
        e.buildMap();
        QTRY_COMPARE(e.find<QSlider>("turn")->maximum(), 4);
        QTRY_VERIFY(e.find("idle") && !e.find("progress"));
        const QImage onRound = cellPicture(e, {4, 6});
        const QImage offRound = cellPicture(e, {11, 8});
        e.clickButton("showHeat");
        QVERIFY(cellPicture(e, {4, 6}) != onRound);
        QCOMPARE(cellPicture(e, {11, 8}), offRound);
        e.clickButton("showHeat");
        const QImage ahead = cellPicture(e, {5, 6});
        QTest::keyClick(e.find("turn"), Qt::Key_Right);
        QCOMPARE(cellPicture(e, {5, 6}), ahead);
        QTest::keyClick(e.find("turn"), Qt::Key_Right);
        QVERIFY(cellPicture(e, {5, 6}) != ahead); // The guard has come beside it, and sees it.
    }

    void aSeedlessMapIsTalliedAndPlaysItsPreviewedDeal()
    {
        const Editor e(snake::classicMap(snake::Classic::Hangar));
        const QSignalSpy plays(&e.window, &editor::EditorWindow::playRequested);
        QTRY_VERIFY(e.textOf("details").contains("El par va de"));
        e.key(Qt::Key_F5);
        const auto played = std::get<snake::Map>(plays.first().first().value<Level>());
        QVERIFY(played.seed);
        QCOMPARE(e.textOf("verdict"),
                 QString("Se gana en %1 turno(s)").arg(solve(*snake::fairDeal(played, 0)).par()));
        e.key(Qt::Key_D);
        QVERIFY(std::get<snake::Map>(e.tab().editor().playable()).seed != played.seed);
        QCOMPARE(e.steps(), 0);
    }

    void anUnfairTowerIsCalledSo()
    {
        const Editor e;
        e.buildTower();
        QTRY_COMPARE(e.textOf("verdict"), "La torre favorece a Mario");
        QVERIFY(e.textOf("details").contains("En 1000 carrera(s)"));
        QVERIFY(e.textOf("details").contains("Mario llega en " + clockText(61)));
        QVERIFY(e.textOf("details").contains("Hay 1 puerta(s) sin llegada."));
    }

    void thePlayedPathComesBackToItsDraft()
    {
        Editor e;
        e.buildMap();
        const int steps = e.steps();
        e.ctrl(Qt::Key_A);
        e.key(Qt::Key_F5);
        const snake::Recording mission{e.map(), *snake::movesFromText("rru")};
        e.buildTower();
        e.window.showPlayed(mission);
        QCOMPARE(e.scene().played().at(0).points.size(), 4);
        QCOMPARE(e.steps(), steps);
        QVERIFY(e.document().hasSelection());

        e.ctrl(Qt::Key_PageDown);
        e.key(Qt::Key_F5);
        e.window.showPlayed(tower::Recording{{e.tower(), {}}, 40, {{1, tower::Mario, tower::Action::Enter}}});
        QCOMPARE(tower::floorAt(e.scene().played().at(tower::Mario).points.last()), 1);
        e.key(Qt::Key_Escape);
        QVERIFY(e.scene().played().empty());
    }
};

PUERTAS_SUITE(ReportTest)

} // namespace puertas::test

#include "reporttest.moc"
