#include "model/files/textboard.h"
#include "../fixtures.h"
#include "model/files/gridjson.h"

#include <QDir>
#include <QRegularExpression>

namespace puertas::files {

class TextBoardTest : public QObject {
    Q_OBJECT

    /// The rows with a slash between them and a plus between boards, or the message.
    static QString read(const QByteArray& bytes)
    {
        const Result<std::vector<Level>> levels = loadLevels({}, bytes);
        if (!levels)
            return levels.failure().message.mid(2);
        QStringList boards;
        for (const Level& level : *levels)
            boards << rowsOf(std::get<snake::Map>(level).pieces).join('/');
        return boards.join(" + ");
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

    void readsOrRefuses_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& text, const char* expected) {
            QTest::newRow(name) << text << expected;
        };
        const auto file = [&](const char* name, const char* expected) {
            row(name, test::readFile(test::dataPath(name)), expected);
        };
        const char* const noBoard =
            "No es un nivel, una partida ni un tablero de texto. Un tablero de texto lleva";
        file("awkward-boards/maze-spaces.txt", "#########/#S..#...#/#.#.#.#.#/#.#...#H#/#########");
        file("awkward-boards/title.csv", "..*.H/.#.../S.C.L");
        file("awkward-boards/legend.csv", "..*.H/.#.../S.C.L");
        file("awkward-boards/ellipsis.txt", "S.#..H/..#.../...L..");
        file("awkward-boards/markdown-labels.md", "S.#./...H");
        file("awkward-boards/notes-beside.txt", "Línea 2: «(0,3)");
        file("awkward-boards/maze-spaces-exit-e.txt",
             "Línea 5: «E» no es un símbolo del mapa. La salida es H.");
        file("awkward-boards/x-wall-rows.txt", "Línea 1: «X» no es un símbolo del mapa. Una pared es #.");
        file("awkward-boards/sokoban-room.xsb", "Línea 3: «@» no es un símbolo");
        file("awkward-boards/short.csv", "Línea 3: la fila mide 1 y las demás miden 5. Es más corta");
        file("awkward-boards/emoji.txt", "Línea 1: «⬛» no es un símbolo");
        file("awkward-boards/commented.mapa", "Línea 1: JSON no admite comentarios.");
        file("awkward-boards/readme-no-board.md", noBoard);
        file("awkward-boards/tiled-small.tmj", "Este JSON no es un archivo de Puertas.");
        file("faults/notes-column.csv", "S..H.L/.#..../.....*");
        file("faults/remarks-column.csv", "..*.H/.#.../S.C.L");
        file("faults/one-word-title.csv", "######/#S..H#/######");
        file("faults/heading.md", "S..#H/..L..");
        file("faults/accent-1252.csv", "S..#H/..L..");
        file("faults/spaces-as-floor.txt", "Línea 1: no se sabe si los espacios son suelo");
        file("faults/spaces-as-floor-misread.txt", "Línea 2: no se sabe si los espacios son suelo");
        file("faults/two-boards.txt", "#####/#S#H#/##### + ######/#S..H#/######");
        file("faults/xml-levels.slc", noBoard);
        file("faults/run-length.txt", noBoard);
        row("boards after a blank line", "S.H\n...\n\nS.L\n..H", "S.H/... + S.L/..H");
        row("boards after a rule", "S.H\n---\nS..H", "S.H + S..H");
        row("boards after titles", "Uno\nS.H\nDos\nS . . H", "S.H + S..H");
        row("boards in fences", "```\nS.H\n```\n```\n..H\n```", "S.H + ..H");
        row("boxed boards", "|S|.|\n-----\n|.|H|\n\n|H|.|\n-----\n|.|S|", "S./.H + H./.S");
        row("boards in a sheet", "S,.,H,\n,,,\nS,.,.,H", "S.H + S..H");
        row("titled boards in a sheet", "Uno,,\nS,,\n,,\n,,H\n,,\nDos,,\nH,,S", "S../.../..H + H.S");
        row("a titled draft", "Uno\nS.H\n\nDos\n..H\n.L.", "S.H + ..H/.L.");
        row("a second board without Snake", "S.H\n...\n\n..H\n...", "Línea 3: no se sabe si acá termina");
        row("a second board in another style", "S,.,.,H\n\nDos\nS.H", "Línea 4: «S.H» no es un símbolo");
        row("a second board in other symbols", "S.H\n\nDos\nXXX\n@.E", "Línea 4: «X»");
        row("a piece past a note", "S,,H,ojo,\n,,,,L", "Línea 1: hay palabras");
        row("pieces past an empty column", "S;.;H;;S;Snake\n.;.;.;;#;pared",
            "Línea 1: no se sabe si lo que sigue a la columna 4");
        row("a row of walls with a note", "##### arriba\n#S.H#\n#####", "Línea 1: hay palabras");
        row("a row after its name", "arriba: S..#\n...H", "Línea 1: hay palabras");
        row("a row of spaces on the edge", "S #H\n    ", "S.#H/....");
    }

    void readsOrRefuses()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, expected);
        if (expected.contains('/') || expected.contains('+'))
            QCOMPARE(read(text), expected);
        else
            QCOMPARE(read(text).left(expected.size()), expected);
    }

    void aLongBlankTextIsRefusedForItsLength()
    {
        for (const char* blank : {" \n", " "})
            VERIFY_CONTAINS(read('P' + QByteArray(blank).repeated(1'000'000) + "hola"), "1024 líneas");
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
        row("spaces for floor", "S  #*\n     \nC %LH");
        row("indented spaces for floor", "  S  #*\n  .   .\n  C %LH");
        row("a title row in a spreadsheet", "Nivel 1;;;;\nS;;;#;*\n;;;;\nC;;%;L;H");
        row("a title and an empty row", "Nivel 1;;;;\n;;;;\nS;;;#;*\n;;;;\nC;;%;L;H");
        row("a legend column", "S,.,.,#,*,,S = Snake\n.,.,.,.,.,,H = salida\nC,.,%,L,H,,");
        row("a legend column beside blank floor",
            "S,,,#,*,,Leyenda\n,,,,,,\"S: Snake, el héroe\"\nC,,%,L,H,,");
        row("a legend of two columns below", "S;;;#;*\n;;;;\nC;;%;L;H\n;;;;\nS;Snake;;;\n#;pared;;;");
        row("a title in capitals", "HANGAR\nS..#*\n.....\nC.%LH");
        row("ornate titles", "*** Nivel 1 ***\n### El patio\n**Fácil**\nS..#*\n.....\nC.%LH");
        row("a date and a number", "2026-01-31\n#1\nS..#*\n.....\nC.%LH");
        row("a legend without signs", "S..#*\n.....\nC.%LH\nS Snake  H salida  # pared  . suelo");
        row("a title in a middle cell", ",,Patio,,\nS,,,#,*\n,,,,\nC,,%,L,H");
        row("short notes under a heading", "S,,,#,*,Notas\n,,,,,ok\nC,,%,L,H,2");
        row("a title as wide as a row", "Patio\nS..#*\n.....\nC.%LH");
        row("a sentence above", "Este es el mapa. Es corto...\nS..#*\n.....\nC.%LH");
        row("title and legend",
            "Misión 1: el hangar, de noche\nS . . # *\n. . . . .\nC . % L H\nS = Snake, H = salida, L = llave, * = guardia");
    }

    void waysOfTyping()
    {
        QFETCH(const QString, text);
        QCOMPARE(read(text.toUtf8()), "S..#*/...../C.%LH");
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
        VERIFY_CONTAINS(read(text.toUtf8()), QString("Línea %1:").arg(line));
    }

    void proseIsNoBoard()
    {
        for (const char* text : {"", " \n\n", "-----", "Querido diario:\nhoy no hice nada."})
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
            QCOMPARE(read(writeTextBoard(pieces).toUtf8()), rowsOf(pieces).join('/'));
            QCOMPARE(read(rowsOf(pieces).join('\n').toUtf8()), rowsOf(pieces).join('/'));
        }
    }

    void saysWhatABoardCannotHold()
    {
        QVERIFY(lostInTextBoard(mapOf("SH*")).isEmpty());
        for (const char* key : {"'name': 'a'", "'author': 'a'", "'seed': 0", "'patrols': [[[2,0]]]",
                                "'armor': 1", "'scatter': {'keys': 1}", "'x': 1"})
            QCOMPARE(lostInTextBoard(mapOf("SH*", key)).size(), 1);
    }

    void jsonIsNeverTakenForABoard()
    {
        const QByteArray map = serialize(Level(mapOf("S.H/...")));
        for (const char* before : {"// uno\n", "/* uno\n dos */\n", "# uno\n"})
            VERIFY_CONTAINS(read(before + map), "Línea 1: JSON no admite comentarios");
        VERIFY_CONTAINS(read(QByteArray(map).replace("1,", "1, // uno")),
                        "Línea 3: JSON no admite comentarios");
        for (const char* before : {"```json\n", "Mirá este:\n"})
            VERIFY_CONTAINS(read(before + map), "Línea 1: un archivo de Puertas empieza con una llave");
    }

    void punctuationAmongProseIsNoBoard()
    {
        for (const char* text : {"Capítulo uno\n\n* * *\n\nCapítulo dos", "# Notas\n#\n# nada más\n",
                                 "Y entonces\n...\nse fue", ",,,\n,,,"})
            VERIFY_CONTAINS(read(text), "No es un nivel");
    }

    void saysWhatItPassedOver()
    {
        QCOMPARE(parseLevel("+---+\n|S.H|\n+---+\n\n").remark(), "");
        VERIFY_CONTAINS(loadLevel(test::dataPath("seed-board.txt")).remark(), ": 1, 10, 12–15.");
        VERIFY_CONTAINS(parseLevel("S,.,H,,S = Snake\n.,.,.,,").remark(), "al costado de estas líneas: 1.");
    }

    void aDamagedLineNeverChangesABoardsSize()
    {
        struct Style {
            QString before, between, after, floor;
        };
        const std::array<Style, 10> styles{{{"", "", "", "."},
                                            {"", " ", "", "."},
                                            {"", ",", "", "."},
                                            {"", ";", "", ""},
                                            {"", "\t", "", "."},
                                            {"| ", " | ", " |", " "},
                                            {"[", "][", "]", " "},
                                            {"  ", "", "", "_"},
                                            {"|", "", "|", "."},
                                            {"#", "", "#", " "}}};
        const QStringList intruders{"X", "e", "?", "7", " ", "#", "S", "🙂", "ojo", "!!"};
        Random random(1);
        int refused = 0;
        for (int round = 0; round < 10000; ++round) {
            const Style style = random.pick(styles);
            const int width = random.between(4, 8);
            QStringList lines;
            for (int row = random.between(3, 5); row > 0; --row) {
                QStringList cells;
                for (int x = 0; x < width; ++x)
                    cells << (x % 3 == 2 || (x > 1 && random.chance(40))
                                  ? style.floor
                                  : QString(QLatin1Char(random.pick(std::string_view("##%*MLC")))));
                lines << style.before + cells.join(style.between) + style.after;
            }
            const QString title = random.chance(30) ? "Nivel de prueba\n" : "";
            const QString gap = random.chance(15) ? "\n\n" : "\n";
            const Grid<snake::Piece> whole = valueOf(readTextBoards(title + lines.join(gap))).at(0).pieces;

            QString& line = lines[random.chance(70) ? random.pick(std::array{0, int(lines.size()) - 1})
                                                    : random.below(lines.size())];
            // A symbol in the indentation, or before the frame, makes another board, as good as the first.
            const int at =
                random.between(style.before.contains(' ') ? style.before.size() : 0, line.size() - 1);
            switch (random.below(6)) {
            case 0: line.replace(at, 1, random.pick(intruders)); break;
            case 1: line.insert(at, random.pick(intruders)); break;
            case 2: line.remove(at, 1); break;
            case 3: line.truncate(std::max<int>(at, style.before.size()) + 1); break;
            case 4: line += " <- la fila de la puerta"; break;
            default: line.replace(QRegularExpression("[._#%*A-Z]"), random.pick(intruders.first(3)));
            }

            const QString text = title + lines.join(gap);
            const Result<std::vector<snake::Map>> maps = readTextBoards(text);
            refused += !maps;
            // A word may leave too little of a row, as in `Cojo.`. That is a title, and is reported as one.
            // So is a row that has no symbol left, and a note in an empty column makes it one of notes.
            const bool isNoted = style.floor.isEmpty() && line.contains("<-");
            const bool isWiped = !line.contains(QRegularExpression("[._#%*MLCS]"));
            if (!maps || (!maps.remark().isEmpty() && (line.contains("ojo") || isWiped || isNoted)))
                continue;
            QVERIFY2(maps->size() == 1 && maps->at(0).pieces.width() == whole.width() &&
                         maps->at(0).pieces.height() == whole.height(),
                     qPrintable('\n' + text));
        }
        QVERIFY(refused > 5000);
    }
};

PUERTAS_SUITE(TextBoardTest)

} // namespace puertas::files

#include "textboardtest.moc"
