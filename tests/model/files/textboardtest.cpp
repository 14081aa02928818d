#include "model/files/textboard.h"
#include "../fixtures.h"
#include "model/files/mapjson.h"

#include <QDir>

namespace puertas::files {

class TextBoardTest : public QObject {
    Q_OBJECT

    /// The rows with a slash between them, or the message.
    static QString read(const QString& text)
    {
        const Result<Level> level = parseLevel(text);
        return level ? rowsOf(std::get<snake::Map>(*level).pieces).join('/') : level.failure().message;
    }

private slots:
    void everyGoodCaseIsTheSameMap()
    {
        const QDir folder(test::dataPath("boards"));
        const QStringList names = folder.entryList({"ok-*"});
        QCOMPARE(names.size(), 7);
        for (const QString& name : names)
            QCOMPARE(serialize(valueOf(loadLevel(folder.filePath(name)))),
                     test::readFile(folder.filePath("expected.mapa")));
    }

    void everyBadCaseNamesItsFileAndLine()
    {
        const QDir folder(test::dataPath("boards"));
        const QStringList names = folder.entryList({"bad-*"});
        QCOMPARE(names.size(), 2);
        for (const QString& name : names)
            VERIFY_CONTAINS(load(folder.filePath(name)).failure().message,
                            name + ": Línea " + name.section('-', 2, 2) + ':');
    }

    void theOriginalExampleIsPlayable()
    {
        const Level level = valueOf(loadLevel(test::dataPath("seed-board.txt")));
        QCOMPARE(level, Level(mapOf("......./...*.../......./......./.S..*../......./L....H.")));
        QCOMPARE(problemCodes(level), "");
    }

    void waysOfTyping_data()
    {
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const char* text) { QTest::newRow(name) << text; };
        row("CR", "S..#*\r.....\rC.%LH\r");
        row("no last line end", "S..#*\r\n.....\r\nC.%LH");
        row("lower case", "s..#g\n.....\nc4.%lh");
        row("underscores run together", "S__#*\n_____\nC_%LH");
        row("underscores spaced and ruled", "_________\nS _ _ # *\n_ _ _ _ _\nC _ % L H\n_________");
        row("ragged indentation", "  S..#*\n\t.....  \n    C.%LH");
        row("tab indentation", "\tS . . # *\n\t. . . . .\n\tC . % L H");
        row("blank lines between", "\n\nS . . # *\n\n. . . . .\n\nC . % L H\n\n");
        row("aligned with C4", "S  .  .  #  G\n.  .  .  .  .\nC4 .  %  L  H");
        row("non-breaking spaces", "S\u00a0.\u00a0.\u00a0#\u00a0*\n. . . . .\nC . % L H");
        row("commas and spaces", "S, ., ., #, *\n., ., ., ., .\nC4, ., %, L, H");
        row("a comma after each", "S,.,.,#,*,\n.,.,.,.,.,\nC,.,%,L,H,");
        row("empty cells", "S,,,#,*\n,,,,\nC,,%,L,H");
        row("empty tabbed cells", "S\t\t\t#\t*\n\t\t\t\t\nC\t\t%\tL\tH\n");
        row("quoted", "\"S\",\"\",\"\",\"#\",\"*\"\n\"\",\"\",\"\",\"\",\"\"\n\"C\",\"\",\"%\",\"L\",\"H\"");
        row("spreadsheet with axes", ";0;1;2;3;4\n2;S;;;#;*\n1;;;;;\n0;C;;%;L;H");
        row("spreadsheet with margins", ";;;;;;\n;S;.;.;#;*;\n;.;.;.;.;.;\n;C;.;%;L;H;");
        row("bars between", "S|.|.|#|*\n.|.|.|.|.\nC|.|%|L|H");
        row("bars and underscores", " _________\n|S|_|_|#|*|\n|_|_|_|_|_|\n|C|_|%|L|H|");
        row("a frame", "+-----+\n|S..#*|\n|.....|\n|C.%LH|\n+-----+");
        row("a spaced frame", "╔═══════════╗\n║ S . . # * ║\n║ . . . . . ║\n║ C . % L H ║\n╚═══════════╝");
        row("box characters",
            "┌─┬─┬─┬─┬─┐\n│S│ │ │#│*│\n├─┼─┼─┼─┼─┤\n│ │ │ │ │ │\n├─┼─┼─┼─┼─┤\n│C│ │%│L│H│\n└─┴─┴─┴─┴─┘");
        row("Markdown table",
            "| | 0 | 1 | 2 | 3 | 4 |\n|---|:-:|---|---|---|---|\n| 2 | S | | | # | * |\n| 1 | | | | | |\n| 0 | C | | % | L | H |");
        row("Markdown fence", "## Nivel uno\n\n```text\nS..#*\n.....\nC.%LH\n```\n");
        row("rows numbered downward", "  0 1 2 3 4\n0 S . . # *\n1 . . . . .\n2 C . % L H");
        row("lettered columns", "   A B C D E\n10 S . . # * 10\n 9 . . . . . 9\n 8 C . % L H 8");
        row("labels with colons", "2: S..#*\n1: .....\n0: C.%LH\n   01234");
        row("labels and a bar", "2 | S . . # *\n1 | . . . . .\n0 | C . % L H\n  +----------\n    0 1 2 3 4");
        row("labelled brackets", "2 [S] [ ] [ ] [#] [*]\n1 [ ] [ ] [ ] [ ] [ ]\n0 [C4] [ ] [%] [L] [H]");
        row("printed lists", "[S, ., ., #, *]\n[., ., ., ., .]\n[C4, ., %, L, H]");
        row("printed lists of strings",
            "['S', ' ', ' ', '#', '*']\n[' ', ' ', ' ', ' ', ' ']\n['C4', ' ', '%', 'L', 'H']");
        row("printed slices", "[S . . # *]\n[. . . . .]\n[C . % L H]");
        row("title and legend",
            "Misión 1: el hangar, de noche\nS . . # *\n. . . . .\nC . % L H\nS = Snake, H = salida, L = llave, * = guardia");
    }

    void waysOfTyping()
    {
        QFETCH(const QString, text);
        QCOMPARE(read(text), "S..#*/...../C.%LH");
    }

    void damagedRows_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::newRow("short first") << "S..#\n.....\nC.%LH" << 1;
        QTest::newRow("long last") << "S . . # *\n. . . . .\nC . % L H ." << 3;
        QTest::newRow("symbol in the last") << "S..#*\n.....\nC.%LX" << 3;
        QTest::newRow("after a title") << "Uno\r\n\r\nS;;;#;?\r\n;;;;\r\nC;;%;L;H" << 3;
        QTest::newRow("behind a rule")
            << "|S|.|x|#|*|\n-----------\n|.|.|.|.|.|\n-----------\n|C|.|%|L|H|" << 1;
        QTest::newRow("missing space") << "S . . #*\n. . . . .\nC . % L H" << 1;
        QTest::newRow("prose inside") << "S..#*\nojo\n.....\nC.%LH" << 2;
        QTest::newRow("remark on the first")
            << "S . . # * <- acá es donde empieza todo\n. . . . .\nC . % L H" << 1;
        QTest::newRow("remark on the last") << "S..#*\n.....\nC.%LH (abajo de todo, a oeste)" << 3;
        QTest::newRow("every row") << "S..x*\n..x..\nC.xLH" << 1;
    }

    void damagedRows()
    {
        QFETCH(const QString, text);
        QFETCH(const int, line);
        VERIFY_CONTAINS(read(text), QString("Línea %1:").arg(line));
    }

    void proseIsNoBoard()
    {
        for (const char* text : {"", " \n\n", "-----", "Querido diario:\nhoy no hice nada.", "[1, 2]"})
            VERIFY_CONTAINS(read(text), "No es un nivel");
    }

    void writtenBoardsReadBack()
    {
        Random random(1);
        for (int i = 0; i < 300; ++i) {
            Grid pieces(random.between(1, 6), random.between(1, 6), snake::Piece::Floor);
            for (const Cell cell : pieces.find(snake::Piece::Floor))
                if (random.chance(50))
                    pieces.set(cell, random.pick(snake::allPieces));
            QCOMPARE(read(writeTextBoard(pieces)), rowsOf(pieces).join('/'));
            QCOMPARE(read(rowsOf(pieces).join('\n')), rowsOf(pieces).join('/'));
        }
    }

    void saysWhatABoardCannotHold()
    {
        QVERIFY(lostInTextBoard(mapOf("SH*")).isEmpty());
        for (const char* key : {"'name': 'a'", "'author': 'a'", "'seed': 0", "'patrols': [[[2,0]]]",
                                "'armor': 1", "'scatter': {'keys': 1}", "'x': 1"})
            QCOMPARE(lostInTextBoard(mapOf("SH*", key)).size(), 1);
    }
};

PUERTAS_SUITE(TextBoardTest)

} // namespace puertas::files

#include "textboardtest.moc"
