#include "editor/snake/edits/mapedits.h"
#include "support/editorfixture.h"

namespace puertas::test {

class PropsToolsTest : public QObject {
    Q_OBJECT

    using Cells = std::vector<Cell>;
    using enum Direction;

    static snake::Map linkedMap()
    {
        snake::Map map = mapOf("#....../......./S.....H");
        map.props.circuits = {{{{1, 1}}, {{5, 1}}}};
        map.props.ducts = {{{{2, 2}, {6, 2}}}};
        map.props.cameras = {{{0, 2}, {Right, std::nullopt}}};
        return map;
    }

private slots:
    void init() { wipeUserFolders(); }

    void oneDragLinksAndAnotherJoins()
    {
        const Editor e(editor::blankMap());
        e.choose("Placa");
        e.drag(e.at(1, 1), e.at(5, 1));
        e.drag(e.at(1, 2), e.at(5, 1));
        e.drag(e.at(1, 4), e.at(5, 4));
        QCOMPARE(e.map().props.circuits.size(), 2U);
        QCOMPARE(e.map().props.circuits[0].plates, (Cells{{1, 1}, {1, 2}}));
        e.drag(e.at(5, 4), e.at(1, 1));
        QCOMPARE(e.map().props.circuits.size(), 1U);
        e.choose("Cajón");
        e.click(e.at(1, 1));
        QCOMPARE(e.map().props.circuits[0].plates.size(), 3U);
        e.choose("Conducto");
        e.drag(e.at(7, 1), e.at(9, 6));
        QCOMPARE(e.map().props.ducts[0].ends, (Cells{{7, 1}, {9, 6}}));
        e.click(e.at(9, 6), Qt::RightButton);
        QVERIFY(e.map().props.ducts.empty());
    }

    void aCamerasLooksAreEditedOnTheCanvas()
    {
        const Editor e(editor::blankMap());
        e.choose("Cámara");
        e.drag(e.at(3, 3), e.at(6, 4));
        e.click(e.at(3, 3));
        e.drag(e.at(3, 3), e.at(3, 1));
        QCOMPARE((e.map().pieces[{3, 3}]), snake::Piece::Wall);
        QCOMPARE(e.map().props.cameras[0].looks, (snake::Looks{Right, std::nullopt, Down}));
        e.click(e.at(3, 3), Qt::RightButton);
        QCOMPARE(e.map().props.cameras[0].looks, (snake::Looks{Right, std::nullopt}));
    }

    void aMovedHalfKeepsItsLinkAndUncoversWhatItPassed()
    {
        const Editor e(linkedMap());
        e.key(Qt::Key_S);
        e.drag(e.at(1, 1), e.at(2, 2));
        QVERIFY(e.map().props.ducts.empty());
        e.drag(e.at(2, 2), e.at(3, 1));
        QCOMPARE(e.map().props.circuits, (std::vector<snake::Circuit>{{{{3, 1}}, {{5, 1}}}}));
        QCOMPARE(e.map().props.ducts, linkedMap().props.ducts);
    }

    void aGuardIsDraggedOverAPlateWithoutErasingIt()
    {
        snake::Map map = mapOf("......./..*..../S.....H", {{{2, 1}, {3, 1}}});
        map.props.circuits = linkedMap().props.circuits;
        const Editor e(map);
        e.key(Qt::Key_P);
        e.drag(e.at(2, 1), e.at(1, 1));
        QCOMPARE(e.rows(), "......./.*...../S.....H");
        e.drag(e.at(1, 1), e.at(3, 2));
        QCOMPARE(e.map().patrols, (std::vector<snake::Patrol>{{{3, 2}, {4, 2}}}));
        QCOMPARE(e.map().props.circuits, linkedMap().props.circuits);
    }

    void aDraftKeepsItsHalfCircuitUntilThatIsErased()
    {
        snake::Map map = linkedMap();
        map.props.circuits[0].gates.clear();
        const Editor e(map);
        e.choose("Cajón");
        e.click(e.at(3, 1));
        e.fill("width", "9");
        e.key(Qt::Key_S);
        e.drag(e.at(3, 1), e.at(4, 1));
        QCOMPARE(e.map().props.crates, (Cells{{4, 1}}));
        QCOMPARE(e.map().props.circuits, map.props.circuits);
        e.key(Qt::Key_E);
        e.click(e.at(1, 1));
        QVERIFY(e.map().props.circuits.empty());
    }

    void aBoardPastedOnABlankMapLeavesNoMarkOutside()
    {
        snake::Map map = editor::blankMap();
        map.intent.mustUse = {{1, 1}, {11, 8}};
        const Editor e(map);
        e.paste("S..\n..H");
        QCOMPARE(e.rows(), "S../..H");
        QVERIFY(std::ranges::all_of(e.map().intent.mustUse,
                                    [&](Cell cell) { return e.map().pieces.contains(cell); }));
    }

    void aHalfTypedNumberCountsBeforeACommand()
    {
        const Editor e(editor::blankMap());
        e.find("width")->setFocus();
        e.ctrl(Qt::Key_A);
        QTest::keyClicks(e.find("width"), "20");
        int widthSeen = 0;
        QVERIFY(e.withDialog<QDialog>(
            [&] {
                e.ctrl(Qt::Key_R);
                QTRY_VERIFY(widthSeen != 0);
            },
            [&](QDialog& dialog) {
                widthSeen = e.map().pieces.width();
                dialog.reject();
            }));
        QCOMPARE(widthSeen, 20);
    }

    void aCopyHasLinksOfItsOwnAndNoHalves()
    {
        snake::Map map = linkedMap();
        editor::resize(map, {0, 3, 0, 0});
        const Editor e(map);
        e.key(Qt::Key_S);
        e.drag(e.at(1, 2), e.at(5, 1));
        e.ctrl(Qt::Key_C);
        e.moveTo(e.at(1, 5));
        e.ctrl(Qt::Key_V);
        QCOMPARE(e.map().props.circuits.size(), 2U);
        QCOMPARE(e.map().props.circuits[1].gates, (Cells{{5, 4}}));
        QCOMPARE(e.map().props.ducts.size(), 1U);
    }

    void turningCarriesDirectionsAndShrinkingLeavesNothingDangling()
    {
        snake::Map map = linkedMap();
        editor::turn(map, editor::Turn::RotateClockwise);
        QCOMPARE(map.props.cameras[0], (snake::Camera{{2, 6}, {Down, std::nullopt}}));
        editor::turn(map, editor::Turn::FlipVertically);
        QCOMPARE(map.props.cameras[0].looks[0], Up);
        QVERIFY(problemsOf(map).empty());
        editor::resize(map, {0, -2, 0, 0});
        QVERIFY(map.props.circuits.empty() && map.props.ducts.empty());
    }
};

PUERTAS_SUITE(PropsToolsTest)

} // namespace puertas::test

#include "propstoolstest.moc"
