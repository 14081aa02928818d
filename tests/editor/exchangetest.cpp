#include "editor/window/exchange.h"
#include "model/files/sharecode.h"
#include "model/packs/judging.h"
#include "support/editorfixture.h"

#include <QTemporaryDir>

namespace puertas::test {

class ExchangeTest : public QObject {
    Q_OBJECT

    static Level fault(const QString& name) { return *files::loadLevel(dataPath("faults/" + name)); }

    static Replay winOn(const snake::Map& map, Seed seed = 1)
    {
        const snake::Map dealt = *packs::dealToPlay(map, seed);
        return snake::Recording{dealt, snake::solve(dealt).moves};
    }

    static void showPlayTest(Editor& editor, const Replay& run, bool isBorrowed)
    {
        editor::PackDesk packs(editor.workspace());
        editor::Exchange(editor.workspace(), packs).showPlayTest(editor.tab(), run, isBorrowed);
    }

    static QString copiedCode(const Editor& editor)
    {
        editor.key(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        editor.waitForFiles();
        return QApplication::clipboard()->text();
    }

private slots:
    void init() { wipeUserFolders(); }

    void aProvedCodeHoldsTheLevelAsItIsInTheEditor()
    {
        for (const char* name : {"stale.mapa", "scatter.mapa"}) {
            Editor editor(fault(name));
            showPlayTest(editor, winOn(editor.map()), false);
            editor.document().edit<snake::Map>(
                verbatim("goal"), [](snake::Map& map) { map.sideGoal = snake::SideGoal::NoBlast; });
            const Level level = editor.document().level();
            const QString code = copiedCode(editor);
            QVERIFY(files::read(code)->runs.at(0).isByAuthor);
            QVERIFY(!editor.find("codeNotice"));

            editor.workspace().drop(editor.tab());
            editor.paste(code);
            QCOMPARE(editor.document().level(), level);
        }
    }

    void aBorrowedWinIsNoProof()
    {
        Editor editor(fault("stale.mapa"));
        showPlayTest(editor, winOn(editor.map()), true);
        QVERIFY(files::read(copiedCode(editor))->runs.empty());
    }

    void severalLevelsOpenAsAPackThatIsNotSavedOverThem()
    {
        const Editor editor;
        editor.open(dataPath("faults/two-codes.txt"));
        QCOMPARE(editor.document().as<Pack>().size(), 2);
        QVERIFY(editor.tab().file().needsSaveAs());
    }

    void everyRunInATextIsShown()
    {
        const Editor editor;
        QString chat;
        for (const char* rows : {"S.H", "S..H"})
            chat += files::shareCodeOf(*files::runOn(mapOf(rows), winOn(mapOf(rows)))) + '\n';
        const QTemporaryDir folder;
        editor.open(writeFile(folder.filePath("chat.txt"), chat.toUtf8()));
        QCOMPARE(editor.workspace().count(), 2);
        QCOMPARE(editor.rows(), "S..H");
    }

    void aCodeTooLongForAChatComesWithTheOfferOfAFile()
    {
        snake::Map map = mapOf("S.H");
        Random random(1);
        for (int key = 0; key < 300; ++key)
            map.info.unknownKeys[QString::number(random.seed())] = 0;
        Editor editor(map);
        const QTemporaryDir folder;
        const auto saveOffered = [&] {
            editor.namingFile(folder.filePath("sent"), [&] { editor.clickButton("saveFile"); });
        };

        QVERIFY(copiedCode(editor).size() > files::longestChatMessage);
        QVERIFY(editor.textOf("codeNotice").contains("2000"));
        saveOffered();
        QCOMPARE(readFile(folder.filePath("sent.mapa")), files::serialize(Level(map)));

        showPlayTest(editor, winOn(map), false);
        const QString proved = copiedCode(editor);
        saveOffered();
        QCOMPARE(readFile(folder.filePath("sent.txt")).trimmed(), proved);
    }
};

PUERTAS_SUITE(ExchangeTest)

} // namespace puertas::test

#include "exchangetest.moc"
