#include "editor/snake/edits/mapedits.h"
#include "support/editorfixture.h"

#include <QDialog>

namespace puertas::test {

class PaintingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { wipeUserFolders(); }

    void aFastDragLeavesNoGapsAndIsOneStep()
    {
        const Editor e(editor::blankMap(5, 3));
        e.drag(e.at(0, 0), e.at(4, 2));
        QCOMPARE(e.rows(), "...##/.###./##...");
        QCOMPARE(e.steps(), 1);
        e.ctrl(Qt::Key_Z);
        QCOMPARE(e.rows(), "...../...../.....");
    }

    void drawsShapes()
    {
        const Editor e(editor::blankMap(5, 4));
        e.key(Qt::Key_R);
        e.drag(e.at(0, 0), e.at(3, 3));
        QCOMPARE(e.rows(), "####./#..#./#..#./####.");
        e.key(Qt::Key_F);
        e.choose("Llave");
        e.click(e.at(1, 1));
        QCOMPARE(e.rows(), "####./#LL#./#LL#./####.");
        e.key(Qt::Key_I);
        e.click(e.at(0, 0));
        e.key(Qt::Key_L);
        e.drag(e.at(4, 0), e.at(4, 2));
        e.key(Qt::Key_E);
        e.drag(e.at(0, 3), e.at(1, 3));
        e.key(Qt::Key_B);
        e.click(e.at(0, 0), Qt::RightButton);
        QCOMPARE(e.rows(), "..##./#LL##/#LL##/.####");
        e.key(Qt::Key_R);
        e.drag(e.at(0, 0), e.at(4, 3), Qt::ShiftModifier);
        QCOMPARE(e.rows(), "#####/#####/#####/#####");
    }

    void aSecondOfAKindMovesTheFirst()
    {
        const Editor e(mapOf("S.H.M/....."));
        for (int x = 0; const char* name : {"Snake", "Salida blindada", "Metal Gear"}) {
            e.choose(name);
            e.click(e.at(2 * x++, 0));
        }
        QCOMPARE(e.rows(), "...../S.P.M");
    }

    void undoOrEscapeInMidDragLeavesNoTrace()
    {
        const Editor e(editor::blankMap(4, 1));
        e.click(e.at(0, 0));
        e.click(e.at(1, 0));
        e.ctrl(Qt::Key_Z);
        for (const QKeyCombination keys : {QKeyCombination(Qt::Key_Escape), Qt::CTRL | Qt::Key_Z}) {
            e.press(e.at(2, 0));
            QVERIFY(e.document().isPreviewing());
            e.key(keys.key(), keys.keyboardModifiers());
            e.moveTo(e.at(3, 0));
            e.release(e.at(3, 0));
            QCOMPARE(e.rows(), "#...");
            QVERIFY(!e.document().isPreviewing());
        }
        e.ctrl(Qt::Key_Y);
        QCOMPARE(e.rows(), "##..");
    }

    void worksFromTheKeyboardAlone()
    {
        const Editor e(editor::blankMap(5, 3));
        e.ctrl(Qt::Key_Left);
        for (const Qt::Key key :
             {Qt::Key_2, Qt::Key_Space, Qt::Key_1, Qt::Key_Up, Qt::Key_Return, Qt::Key_Right, Qt::Key_Right,
              Qt::Key_Return, Qt::Key_Left, Qt::Key_Backspace})
            e.key(key);
        QCOMPARE(e.rows(), "#.#../S..../.....");
        QCOMPARE(e.textOf("position"), "(1,2): Suelo");
    }

    void refusesToPassALimit()
    {
        const Editor e(editor::blankMap(5, 4));
        e.key(Qt::Key_F);
        e.choose("Llave");
        e.click(e.at(1, 1));
        QCOMPARE(e.steps(), 0);
        QCOMPARE(e.textOf("toast"), "El límite de llaves es 16.");
    }

    void resizesFromAnySide()
    {
        const Editor e(mapOf("#*./S.H", {{{1, 1}, {1, 0}}}));
        e.ctrl(Qt::Key_R);
        for (const auto& [side, key] :
             {std::pair("left", Qt::Key_Up), {"bottom", Qt::Key_Up}, {"right", Qt::Key_Down}})
            QTest::keyClick(e.find(side), key);
        QCOMPARE(e.steps(), 0);
        QTest::keyClick(e.find("top"), Qt::Key_Return);
        QCOMPARE(e.rows(), ".#*/.S./...");
        QVERIFY(e.map().patrols.front() == (snake::Patrol{{2, 2}, {2, 1}}));
        QCOMPARE(e.steps(), 1);
    }

    void propertiesAreEditedAndUndone()
    {
        const Editor e(editor::blankMap(8, 8));
        e.fill("name", "Base");
        QCOMPARE(e.steps(), 1);
        e.fill("seed", "4294967295");
        e.fill("armor", "5");
        e.fill("width", "12");
        e.clickButton("dealGuards");
        QCOMPARE(e.map().seed, 4294967295U);
        QCOMPARE(e.map().armor, 5);
        QVERIFY(!e.map().scatter.guards);
        QCOMPARE(e.find("guardCount")->property("text"), "5, por el tamaño");
        for (int i = 0; i < 5; ++i)
            e.ctrl(Qt::Key_Z);
        QVERIFY(e.map() == editor::blankMap(8, 8));
        QCOMPARE(e.find<QLineEdit>("name")->text(), "");
    }
};

PUERTAS_SUITE(PaintingTest)

} // namespace puertas::test

#include "paintingtest.moc"
