#include "doodler.h"
#include "editor/window/documentkind.h"

namespace puertas::test {

class RandomEditsTest : public QObject {
    Q_OBJECT

private slots:
    void undoRedoAndSavingLoseNothing_data()
    {
        QTest::addColumn<int>("kind");
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 3; ++seed) {
            for (int kind = 0; kind < int(std::variant_size_v<Level>); ++kind)
                QTest::addRow("%s %d", qPrintable(editor::documentKinds()[kind].newDocument.name), seed)
                    << kind << seed;
        }
    }

    void undoRedoAndSavingLoseNothing()
    {
        QFETCH(int, kind);
        QFETCH(int, seed);
        editor::Tab tab(editor::documentKinds()[kind].blank(), {});
        editor::Document& document = tab.document();
        QUndoStack& history = document.history();
        Doodler doodler(tab, seed);
        const QByteArray first = files::serialize(document.level());

        while (history.index() < 400) {
            doodler.doSomething();
            const Result<Level> reread = files::parseLevel(files::serialize(document.level()));
            QVERIFY2(reread, qPrintable(reread.failure().message));
            QVERIFY(*reread == document.level());
        }

        const QByteArray last = files::serialize(document.level());
        const int end = history.index();
        QVERIFY(last != first);
        history.setIndex(0);
        QCOMPARE(files::serialize(document.level()), first);
        history.setIndex(end);
        QCOMPARE(files::serialize(document.level()), last);
    }

    void aStepKeepsOnlyWhatItChanged()
    {
        snake::Map map = editor::blankMap(256, 256);
        map.patrols.assign(1000, {{1, 1}});
        snake::Map painted = map;
        editor::paint(painted, {{0, 0}, {255, 255}}, snake::Piece::Wall);
        painted.patrols.insert(painted.patrols.begin() + 500, {{7, 7}});
        const editor::MapChange change(map, painted);
        QCOMPARE(change.cells.size(), 2U);
        QCOMPARE(change.rest[editor::After].pieces.width(), 0);
        QCOMPARE(change.patrols.stretches().size(), 1U);
        QCOMPARE(change.patrols.stretches()[0].elements[editor::After].size(), 1U);

        tower::Tower tower;
        tower.floors.assign(64, {160});
        tower::Tower narrowed = tower;
        narrowed.floors.front().width = narrowed.floors.back().width = 9;
        QCOMPARE(editor::TowerChange(tower, narrowed).floors.stretches().size(), 2U);
    }
};

PUERTAS_SUITE(RandomEditsTest)

} // namespace puertas::test

#include "randomeditstest.moc"
