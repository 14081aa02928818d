#include "resources/drawing/levelpicture.h"
#include "support/editorfixture.h"

namespace puertas::test {

class DecorationTest : public QObject {
    Q_OBJECT

    static const Decoration& decorationIn(const Editor& e) { return infoOf(e.document().level()).decoration; }

    static void chooseSign(const Editor& e)
    {
        const auto* list = e.find<QListWidget>("ornaments");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        QApplication::processEvents();
    }

private slots:
    void init() { wipeUserFolders(); }

    void anyLevelIsDecoratedWithoutChangingItsPlay_data()
    {
        QTest::addColumn<QString>("file");
        for (const char* file : {"v2.mapa", "v1.torre", "v1.calle"})
            QTest::newRow(file) << file;
    }

    void anyLevelIsDecoratedWithoutChangingItsPlay()
    {
        QFETCH(const QString, file);
        const Level level = *files::loadLevel(dataPath("frozen/" + file));
        const Editor e(level);
        const auto at = [&](Cell cell) { return latticeOf(level).middleOf(cell); };
        e.key(Qt::Key_O);
        e.click(at({2, 1}));
        QCOMPARE(decorationIn(e).size(), 1U);
        QVERIFY(pictureOf(e.document().level()) != pictureOf(level));
        QCOMPARE(files::playDigestOf(e.document().level()), files::playDigestOf(level));
        QCOMPARE(*files::parseLevel(files::serialize(e.document().level())), e.document().level());

        const Cell put = decorationIn(e)[0].cell;
        e.drag(at(put), at(put - Cell{0, 1}));
        QCOMPARE(decorationIn(e)[0].cell.y, put.y - 1);
        e.click(at(decorationIn(e)[0].cell), Qt::RightButton);
        QCOMPARE(e.document().level(), level);
        QCOMPARE(e.steps(), 3);
    }

    void aSignIsWrittenAsSoonAsItIsPut()
    {
        const Editor e(mapOf("S...H/#####"));
        e.key(Qt::Key_O);
        chooseSign(e);
        for (const auto& [x, words] : {std::pair(0, "so"), {4, "be"}}) { // Letters that are tools' keys too.
            e.click(Editor::at(x, 0));
            QTest::keyClicks(QApplication::focusWidget(), words);
            e.key(Qt::Key_Return);
        }
        e.click(Editor::at(0, 0));
        e.fill("ornamentSize", "2");
        QVERIFY(decorationIn(e) == (Decoration{{{0, 0}, {}, "so", 2}, {{4, 0}, {}, "be"}}));
        for (int step = 0; step < 3; ++step)
            e.ctrl(Qt::Key_Z);
        QVERIFY(decorationIn(e) == (Decoration{{{0, 0}, {}, "so"}}));
    }

    void ornamentsGoWithWhatTheyAreOn()
    {
        snake::Map map = mapOf("S...H");
        map.info.decoration = {{{0, 0}, "ornament-heart"}, {{3, 0}, "ornament-fern"}};
        const Editor e(map);
        e.key(Qt::Key_X);
        e.fill("width", "3");
        QVERIFY(decorationIn(e) == (Decoration{{{1, 0}, "ornament-fern"}}));

        Level tower = *files::loadLevel(dataPath("short.torre"));
        infoOf(tower).decoration = {{{0, 0}, "ornament-heart"}, {{0, 1}, "ornament-fern"}};
        e.workspace().add(tower);
        e.document().select(FloorRef{0});
        e.key(Qt::Key_A, Qt::ShiftModifier);
        QVERIFY(decorationIn(e) == (Decoration{{{0, 0}, "ornament-fern"}}));
    }
};

PUERTAS_SUITE(DecorationTest)

} // namespace puertas::test

#include "decorationtest.moc"
