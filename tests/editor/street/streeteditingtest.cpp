#include "editor/street/streetedits.h"
#include "model/files/gridjson.h"
#include "resources/drawing/streetgeometry.h"
#include "support/editorfixture.h"
#include <QComboBox>

namespace puertas::test {

class StreetEditingTest : public QObject {
    Q_OBJECT

    using ResidentId = halloween::ResidentId;

    struct StreetDesk : Editor {
        StreetDesk()
        {
            languages.use("es");
            ctrl(Qt::Key_L);
        }

        const halloween::Street& street() const { return document().as<halloween::Street>(); }
        QPointF cell(int x, int y) const { return rectOf(street(), {x, y}).center(); }
        QPointF front(int house) const { return frontOf(street().houses[house]).center(); }
        QPointF face(int house, int place) const { return faceRect(street().houses[house], place).center(); }
        QString drawing() const { return files::rowsOf(street().cells).join('/'); }
    };

private slots:
    void init() { wipeUserFolders(); }

    void thingsArePlacedDraggedAndErased()
    {
        const StreetDesk e;
        e.click(e.cell(5, 2));
        e.drag(e.front(1), e.front(1) + QPointF(100, 0));
        QCOMPARE(e.street().houses[1].x, 6);
        e.fill("candy", "55");
        QCOMPARE(e.street().houses[1].start.candy, 55);

        e.choose("Obstáculo");
        e.drag(e.cell(0, 1), e.cell(2, 1));
        e.click(e.cell(1, 1), Qt::RightButton);
        e.drag(e.cell(4, 0), e.cell(7, 1)); // By his sister.
        QCOMPARE(e.drawing(), "........./#.#.....T/..R......");

        e.choose("Probador");
        e.click(e.cell(4, 1));
        e.find("juanita")->setFocus();
        e.key(Qt::Key_Home);
        e.drag(e.cell(4, 1), e.cell(5, 0));
        QVERIFY((e.street().rooms ==
                 std::vector<halloween::ChangingRoom>{{{5, 0}, {halloween::CostumeId::Venom, {}}}}));
        e.document().history().setIndex(0);
        QVERIFY(e.street() == editor::blankStreet());
    }

    void aRotaIsEditedByItsFaces()
    {
        const StreetDesk e;
        e.click(e.cell(5, 2));
        e.drag(e.face(0, 2), e.face(0, 0));
        QCOMPARE(e.street().houses[0].rota,
                 (std::vector{ResidentId::Sandra, ResidentId::Azucena, ResidentId::Jorge}));
        e.drag(e.face(0, 2), e.face(1, 0));
        e.choose("Sandra");
        e.click(e.front(1));
        e.click(e.face(1, 1), Qt::RightButton);
        QCOMPARE(e.street().houses[1].rota, (std::vector{ResidentId::Jorge, ResidentId::Sandra}));

        for (int i = 0; i < 3; ++i)
            e.click(e.face(0, 0), Qt::RightButton);
        QCOMPARE(e.street().houses[0].rota, std::vector{ResidentId::Azucena});
        for (int i = 0; i < 9; ++i)
            e.click(e.front(0));
        QCOMPARE(e.street().houses[0].rota.size(), 6U);
    }

    void thePanelWeighsTheStreetAndTheClockFitsIt()
    {
        const StreetDesk e;
        QTRY_COMPARE(e.textOf("verdict"), "El mejor botín es de 19 caramelos.");
        QTRY_VERIFY(e.textOf("details").contains("junta 19: el 100%.\nRolo no hace falta"));
        e.key(Qt::Key_A);
        QCOMPARE(e.street().steps, 6);
        e.choose("Probador");
        e.click(e.cell(0, 0));
        QTRY_VERIFY(e.textOf("details").contains("El probador de (0,0) sobra."));
    }

    void aHouseIsCopiedWholeAndTheStreetSaved()
    {
        const StreetDesk e;
        e.click(e.front(0));
        e.ctrl(Qt::Key_D);
        e.ctrl(Qt::Key_C);
        e.moveTo(e.cell(7, 0));
        e.ctrl(Qt::Key_V);
        QCOMPARE(e.street().houses.size(), 3U);
        QCOMPARE(e.street().houses[2].rota, e.street().houses[0].rota);
        QVERIFY(e.document().problems().empty());
        QVERIFY(*files::loadLevel(e.saveAs("cuadra")) == e.document().level());
        QVERIFY(e.tab().file().path().endsWith("cuadra.calle"));
    }
};

PUERTAS_SUITE(StreetEditingTest)

} // namespace puertas::test

#include "streeteditingtest.moc"
