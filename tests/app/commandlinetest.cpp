#include "app/cli/arguments.h"
#include "app/web/pageexport.h"
#include "model/files/reportjson.h"
#include "model/rules/core/limits.h"
#include "support/appdriver.h"
#include "support/packs.h"
#include "support/pictures.h"
#include "support/reports.h"

#include <QDir>
#include <QImageReader>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

namespace puertas::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Run {
        int status;
        QString out;
        QString err;

        QStringList lines() const { return out.split('\n', Qt::SkipEmptyParts); }
        QJsonObject json(int line = 0) const
        {
            return QJsonDocument::fromJson(lines().value(line).toUtf8()).object();
        }
    };

    /// Whether variables set a program's language and its user's folders.
#ifdef Q_OS_LINUX
    static constexpr bool followsEnvironment = true;
#else
    static constexpr bool followsEnvironment = false;
#endif

    /// Runs the real program, with no display to be had.
    static Run launch(const QStringList& arguments, const QString& locale = "C.UTF-8",
                      const QByteArray& input = {})
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        environment.insert("LANGUAGE", locale.section('.', 0, 0));
        environment.insert("LC_ALL", locale);
        QProcess process;
        process.setProcessEnvironment(environment);
        // Where the locale is not the environment's to choose, the messages are asked for in Spanish.
        const bool needsLanguage = !followsEnvironment && arguments.filter("--lang").isEmpty();
        process.start(PUERTAS_BINARY_DIR "/puertas",
                      needsLanguage ? QStringList{"--lang=es"} + arguments : arguments);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(60000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    QString file(const QString& name, const QByteArray& content) const
    {
        return writeFile(m_folder.filePath(name), content);
    }

    QTemporaryDir m_folder;

private slots:
    void helpIsTranslatedAndNothingIsWritten()
    {
        wipeUserFolders();
        QVERIFY(launch({"--help"}).out.contains("Muestra esta ayuda"));
        QVERIFY(launch({"--help", "--lang", "en"}).out.contains("Shows this help"));

        QVERIFY(launch({"check", "--lang=pt_BR", "--help"}).out.contains("Mostra esta ajuda"));
        QCOMPARE(launch({"--version"}).out, "Puertas " PUERTAS_VERSION "\n");
        QVERIFY(!QDir(qEnvironmentVariable("XDG_CONFIG_HOME")).exists());
        QVERIFY(!QDir(pathOf(Folder::Data)).exists());
    }

    void theLanguageIsTheSystemsOrElseEnglish()
    {
        if (!followsEnvironment)
            QSKIP("Needs to set the system's language");
        QVERIFY(launch({"--help"}, "de_DE.UTF-8").out.contains("Shows this help"));
        QVERIFY(launch({"--help"}, "es_AR.UTF-8").out.contains("Muestra esta ayuda"));
    }

    void convertMakesAPageThatHoldsOnlyWhatIsPlayed()
    {
        if (web::whyPagesCannotBeMade())
            QSKIP("Needs a build with the WebAssembly compiler");
        const QString page = m_folder.filePath("regalo.html");
        Pack pack = corridors({2});
        pack.insert(1, *files::parseLevel("S.."));
        pack.insert(2, shortTower());
        pack.insert(3, campaignOf(Game::Halloween).front().load());
        const Run run = launch({"convert", file("regalo.paquete", files::serialize(pack)), page});
        QCOMPARE(run.status, 0);
        QVERIFY2(run.err.contains("Nivel 2"), qPrintable(run.err));
        const QByteArray bytes = readFile(page);
        QVERIFY(!bytes.contains(" src=") && !bytes.contains("https:"));

        pack.skin.pictures["privada"] = plainPicture(Qt::red);
        QCOMPARE(launch({"convert", file("regalo.paquete", files::serialize(pack)), page}).status, 0);
        QVERIFY(readFile(page) == bytes);

        QCOMPARE(launch({"convert", file("draft.txt", "S.."), page}).status, 1);
        QVERIFY(launch({"convert", file("empty.paquete", files::serialize(Pack())), page})
                    .err.contains("no tiene niveles"));
        QVERIFY(readFile(page) == bytes);
    }

    void convertMakesAClipOfARunOrOfASolution()
    {
        const QString clip = m_folder.filePath("clip.gif");
        QCOMPARE(launch({"convert", dataPath("sentry.mapa"), clip}).status, 0);
        QCOMPARE(QImageReader(clip).imageCount(), 10);
        const Replay run = snake::Recording{std::get<snake::Map>(sentryMap()), *snake::movesFromText("d")};
        QCOMPARE(launch({"convert", file("run.partida", files::serialize(run)), clip}).status, 0);
        QCOMPARE(QImageReader(clip).imageCount(), 4);
        QCOMPARE(launch({"convert", file("walled.txt", "S#H"), clip}).status, 1);
        QCOMPARE(launch({"convert", "--with-route", dataPath("sentry.mapa"), clip}).status, 2);
    }

    void reportSumsUpEachLevel()
    {
        const Pack pack = corridors({2, 3});
        const QString path = file("regalo.paquete", files::serialize(pack));
        const QString chat =
            file("chat.txt",
                 ("Lu: " + files::shareCodeOf(reportOn(pack, "Lu\x1b[2J", {{0, winBy("rr")}})) + "\nTeo: " +
                  files::shareCodeOf(reportOn(pack, "", {{0, {.tries = 3, .gaveUp = {{{1, 0}, 3}}}}})))
                     .toUtf8());
        const Run text = launch({"report", path, chat});
        QCOMPARE(text.status, 0);
        for (const char* part : {"Ganaron: 1 de 2.", "Abandonaron en: (1,0) ×3.", "Lu [2J — Ganó: 2 turnos.",
                                 "Sin nombre", "Nadie lo probó"})
            QVERIFY2(text.out.contains(part), qPrintable(text.out));

        const Run json = launch({"report", "--json", path, chat, chat});
        QCOMPARE(json.lines().size(), 2);
        QCOMPARE(json.json()["tried"].toInt(), 2);
        QCOMPARE(json.json()["players"].toArray().at(0)["run"], "rr");

        QCOMPARE(launch({"report", path, file("hola.txt", "hola")}).status, 2);
        const Run stray =
            launch({"report", file("otro.paquete", files::serialize(corridors({9}, "Beto"))), chat});
        QVERIFY(stray.status == 2 && stray.err.contains("otro paquete"));
    }

    void wrongUsageIsNamed_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("named");
        for (const auto& [arguments, named] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"--frobnicate", "frobnicate"},
                 {"--game chess", "halloween, tower, snake"},
                 {"--game tower --difficulty 4", "--difficulty"},
                 {"--game snake --seed -1", "--seed"},
                 {"--game snake --seed 4294967296", "--seed"},
                 {"--lang xx", "--lang"},
                 {"check", "archivo"},
                 {"replay a b", "«b»"},
                 {"convert a", "archivo"},
                 {"generate", "tower"},
                 {"generate tower --difficulty 1", "--seed"},
                 {"generate map --seed 1 --size 257x9", "--size"},
                 {"generate map --seed 1 --size 9x9 --mission hangar", "--mission"},
                 {"check nowhere.mapa", "nowhere.mapa"}})
            QTest::newRow(arguments) << arguments << named;
    }

    void wrongUsageIsNamed()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, named);
        const Run run = launch(arguments.split(' '));
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains(named), qPrintable(run.err));
        QCOMPARE(run.out, QString());
    }

    void checkGivesVerdictsAndTheWorstStatus()
    {
        const QString good = file("año nuevo.mapa", files::serialize(sentryMap()));
        QCOMPARE(
            launch({"check", "--json", good}).out,
            QString(
                R"({"file": "%1", "problems": [], "verdict": "winnable", "par": 3, "optimal": true, "solution": "rrr"})")
                    .arg(good) +
                '\n');
        QCOMPARE(launch({"check", good}).out, QDir::toNativeSeparators(good) + ": Se gana en 3 turnos.\n");

        const Run several =
            launch({"check", "--json", file("draft.txt", "S * .\n. . .\n"),
                    file("stuck.txt", "S # H\n. # .\n"), file("t", files::serialize(shortTower()))});
        QCOMPARE(several.status, 1);
        QCOMPARE(several.json(0)["verdict"], "invalid");
        QCOMPARE(several.json(0)["problems"].toArray()[0].toObject()["code"], "no-exit");
        QCOMPARE(several.json(0)["problems"].toArray()[1].toObject()["at"].toArray(), QJsonArray({1, 1}));
        QCOMPARE(several.json(1)["verdict"], "unwinnable");
        QCOMPARE(several.json(2)["par"], 32);
        QCOMPARE(launch({"check", good, file("broken", "{")}).status, 2);
    }

    void generatedLevelsFollowTheirSeedsAndCanBeWon()
    {
        for (const char* what : {"tower --difficulty 3", "map --mission almacen", "map --size 12x9"}) {
            const QStringList command = QString("generate %1").arg(what).split(' ');
            const Run three = launch(command + QStringList{"--seed", "7", "--count", "3"});
            QCOMPARE(three.lines().size(), 3);
            QCOMPARE(launch(command + QStringList{"--seed", "8"}).lines(), three.lines().mid(1, 1));
            QCOMPARE(launch({"check", "--json", file("generated", three.lines().last().toUtf8())})
                         .json()["verdict"],
                     "winnable");
        }
        QCOMPARE(launch({"generate", "map", "--size", "2x2", "--seed", "1"}).status, 1);
    }

    void replayPrintsEachStateAndStopsAtTheEnd()
    {
        const Run night = launch(
            {"replay",
             file(
                 "n",
                 R"({"format": "puertas-replay", "version": 1, "game": "halloween", "inputs": ["up", "up", "up", "up", "up", "left", "left", "tito:venom"]})")});
        QCOMPARE(
            night.lines().first(),
            R"({"controlled": "rolo", "rolo": [0,0], "tito": [2,0], "juanita": [1,0], "images": {"tito": "tito-superheroe.png", "juanita": "juanita-superheroe.png"}, "candy": 100, "chaos": 0, "next": "azucena", "greeting": null, "over": false})");
        QCOMPARE(night.json(7)["greeting"], "¡Ay, qué miedo! Jaja");
        QVERIFY(night.json(8)["greeting"].isNull());

        const snake::Recording mission{std::get<snake::Map>(sentryMap()), *snake::movesFromText("lrrrll")};
        const Run turns = launch({"replay", file("s", files::serialize(Replay(mission)))});
        QCOMPARE(turns.lines().size(), 5);
        QCOMPARE(
            turns.lines()[1],
            R"({"turn": 0, "snake": [0,2], "guards": [[2,0]], "metalGear": null, "keys": 0, "c4": 0, "refused": "edge", "status": "playing"})");
        QCOMPARE(turns.json(4)["status"], "won");

        using enum tower::Action;
        const tower::Recording race{{std::get<tower::Tower>(shortTower()), {{{tower::Item::Reveal}, {}}}},
                                    99,
                                    {{1, tower::Mario, UseItem},
                                     {1, tower::Mario, Enter},
                                     {31, tower::Mario, Right},
                                     {32, tower::Mario, Enter}}};
        const Run ticks = launch({"replay", file("t", files::serialize(Replay(race)))});
        QCOMPARE(
            ticks.lines()[1],
            R"({"tick": 1, "players": [{"floor": 1, "x": 1, "facing": "back", "speed": 2, "items": []}, {"floor": 1, "x": 39, "facing": "front", "speed": 2, "items": []}], "revealed": [[1,1]], "winner": null})");
        QCOMPARE(ticks.lines().size(), 33);
        QCOMPARE(ticks.json(32)["winner"], 1);
    }

    void convertWritesEachFormatAndSaysWhatIsLost()
    {
        const QString map = file("in.mapa", files::serialize(sentryMap()));
        const Run text = launch({"convert", map, m_folder.filePath("out.txt")});
        QCOMPARE(text.status, 0);
        QVERIFY(text.err.contains("rondas") && text.err.contains("semilla") && text.err.contains("nombre"));
        QCOMPARE(readFile(m_folder.filePath("out.txt")), ". . . #\nS . . H\n. . . .\n. . * .\n");

        QCOMPARE(launch({"convert", m_folder.filePath("out.txt"), m_folder.filePath("back.mapa")}).status, 0);
        QVERIFY(std::get<snake::Map>(*files::loadLevel(m_folder.filePath("back.mapa"))).pieces ==
                std::get<snake::Map>(sentryMap()).pieces);

        const QString tower = file("in.json", files::serialize(shortTower()));
        QCOMPARE(launch({"convert", tower, m_folder.filePath("out.torre")}).status, 0);
        QCOMPARE(readFile(m_folder.filePath("out.torre")), readFile(tower));
        QCOMPARE(launch({"convert", tower, m_folder.filePath("out.PNG")}).status, 0);
        QVERIFY(QImage(m_folder.filePath("out.PNG")).width() > 1000);
        QCOMPARE(launch({"convert", tower, m_folder.filePath("tower.txt")}).status, 2);
        QCOMPARE(launch({"convert", map, m_folder.filePath("nowhere/out.mapa")}).status, 2);
    }

    void whatGenerateWritesCheckReadsFromAFileOrAPipe()
    {
        const QByteArray three =
            launch({"generate", "map", "--mission", "hangar", "--seed", "1", "--count", "3"}).out.toUtf8();
        for (const Run& run : {launch({"check", "--json", file("three", three)}),
                               launch({"check", "--json", "-"}, "C.UTF-8", three)}) {
            QCOMPARE(run.status, 0);
            QCOMPARE(run.lines().size(), 3);
            QCOMPARE(run.json(2)["level"], 3);
            QCOMPARE(run.json(2)["verdict"], "winnable");
        }
        QVERIFY(launch({"check", file("cut", three.chopped(9))}).err.contains("Nivel 3: "));
        QVERIFY(launch({"convert", file("three", three), m_folder.filePath("one.mapa")})
                    .err.contains("Tiene 3 nivel"));
    }

    void convertSaysWhatItPassedOverAndNeverWritesAMisreading()
    {
        const QString out = m_folder.filePath("read.mapa");
        QCOMPARE(launch({"convert", dataPath("awkward-boards/commented.mapa"), out}).status, 2);
        QVERIFY(!QFile::exists(out));
        QVERIFY(launch({"convert", "-", out}, "C.UTF-8", "Mi nivel\nS.H\n").err.contains("pasadas por alto"));
        QVERIFY(readFile(out).contains("S.H"));
    }

    void everyCommandSaysWhatItPassedOver()
    {
        const QString board = file("titled.txt", "Mi nivel\nS.H\n");
        for (const QStringList& command : QList<QStringList>{{"check"},
                                                             {"check", "--json"},
                                                             {"analyze"},
                                                             {"analyze", "--json"},
                                                             {"levels"},
                                                             {"code"},
                                                             {"pack", m_folder.filePath("titled.paquete")}}) {
            const Run run = launch(command + QStringList{board});
            QCOMPARE(run.status, 0);
            QVERIFY2(run.err.contains("titled.txt: Líneas pasadas por alto"), qPrintable(command.first()));
        }
        const QJsonObject warning =
            launch({"check", "--json", board}).json()["problems"].toArray()[0].toObject();
        QCOMPARE(warning["code"], "passed-over");
        QCOMPARE(warning["severity"], "warning");
    }

    void convertReplacesAnotherLevelOnlyByForce()
    {
        const QString in = file("source.mapa", "S.H\n");
        const QByteArray damaged = readFile(dataPath("faults/trailing-comma.mapa"));
        const QString out = file("other.MAPA", damaged);
        const Run refused = launch({"convert", in, out});
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.err.contains("--force"));
        QCOMPARE(readFile(out), damaged);

        QCOMPARE(launch({"convert", "--force", in, out}).status, 0);
        QCOMPARE(launch({"convert", in, out}).status, 0);
        QCOMPARE(launch({"convert", in, m_folder.path() + "/./source.mapa"}).status, 0);
        QCOMPARE(readFile(in), readFile(out));
        for (const char* name : {"export.txt", "export.png"})
            QCOMPARE(launch({"convert", in, file(name, "before")}).status, 0);
    }

    void packReplacesAFileOnlyByForce()
    {
        const QString level = dataPath("sentry.mapa");
        for (const QString name : {"gift.paquete", "trailing-comma.mapa", "two-codes.txt"}) {
            const QByteArray before = readFile(dataPath("faults/" + name));
            const QString out = file(name, before);
            const Run refused = launch({"pack", out, level});
            QCOMPARE(refused.status, 2);
            QVERIFY(refused.err.contains("--force"));
            QCOMPARE(launch({"pack", out, out, level}).status, name.endsWith("paquete") ? 0 : 2);
            QVERIFY(name.endsWith("paquete") || readFile(out) == before);

            QCOMPARE(launch({"pack", "--force", out, level}).status, 0);
            QCOMPARE(launch({"levels", out}).lines().size(), 1);
            QCOMPARE(launch({"pack", out, level}).status, 0);
        }
    }

    void aPackAmongItsOwnSourcesKeepsAllThatItHas()
    {
        const QString out = file("grown.paquete", readFile(dataPath("faults/gift.paquete")));
        Pack expected = std::get<Pack>(*files::load(out));
        expected.insert(0, shortTower());
        expected.insert(expected.size(), sentryMap());
        QCOMPARE(launch({"pack", out, dataPath("short.torre"), m_folder.path() + "/./grown.paquete",
                         dataPath("sentry.mapa")})
                     .status,
                 0);
        QCOMPARE(readFile(out), files::serialize(expected));
    }

    void withoutASeedEveryCommandJudgesAPlayersDeal()
    {
        const QString map = dataPath("faults/unseeded.mapa");
        const QJsonObject checked = launch({"check", "--json", map}).json();
        QCOMPARE(checked["verdict"], "winnable");
        QCOMPARE(launch({"analyze", "--json", map}).json()["solution"], checked["solution"]);
        QCOMPARE(launch({"pack", m_folder.filePath("unseeded.paquete"), map}).err, "");
        QCOMPARE(launch({"check", "--json", "--seed", "0", map}).json()["verdict"], "unwinnable");
    }

    void packLevelsAndCodeAgree()
    {
        const QString pack = m_folder.filePath("mine.paquete");
        const QString stuck = file("stuck.txt", "S#H\n");
        const Run made = launch({"pack", pack, "--name", "Mío", dataPath("sentry.mapa"),
                                 dataPath("short.torre"), stuck, "--lang=es"});
        QCOMPARE(made.status, 0);
        QVERIFY2(made.err.contains("Nivel 3"), qPrintable(made.err));
        const Run levels = launch({"levels", pack});
        QCOMPARE(levels.lines().size(), 3);
        QCOMPARE(*files::parseLevel(levels.lines()[1]), shortTower());
        QCOMPARE(launch({"levels", file("code.txt", launch({"code", pack}).out.toUtf8())}).out, levels.out);
        QCOMPARE(launch({"check", pack}).lines().size(), 3);

        QCOMPARE(launch({"pack", stuck, pack}).status, 2);
        QCOMPARE(readFile(stuck), "S#H\n");
    }

    void analyzeWeighsEachPieceAndOffersRepairs()
    {
        const QJsonObject report = launch({"analyze", "--json", file("a.txt", "S C L % H")}).json();
        QCOMPARE(report["par"].toInt(), 4);
        QCOMPARE(report["difficulty"].toInt(-1), 0);
        QCOMPARE(
            QJsonDocument(report["pieces"][1].toObject()).toJson(QJsonDocument::Compact),
            R"({"at":[1,0],"kind":"c4","parWithout":null,"role":"needed","verdictWithout":"unwinnable"})");
        QCOMPARE(report["pieces"][0]["parWithout"].toInt(), 4);

        const Run lost = launch({"analyze", file("b.txt", "S L # H")});
        QCOMPARE(lost.status, 1);
        QVERIFY(lost.out.contains("Abrir la pared de (2,0). Par 3"));
        QCOMPARE(launch({"analyze", "--json", dataPath("example.torre")}).json()["races"].toInt(), 1000);
        QVERIFY(!launch({"analyze", "--json", "--suggest", "harder", file("c.txt", "....\nS..H\n....")})
                     .json()["suggestions"]
                     .toArray()
                     .isEmpty());
    }

    void analyzeAimsAtANumberAndOrdersAPack()
    {
        const QString room = file("room.txt", ".....\nS...H\n.....");
        const QJsonObject aimed = launch({"analyze", "--json", "--aim", "12", room}).json();
        QCOMPARE(aimed["reasons"].toArray().size(), 1);
        QVERIFY(std::abs(aimed["suggestions"][0]["difficulty"].toInt() - 12) <= 3);
        QCOMPARE(launch({"analyze", "--aim", "101", room}).status, 2);
        QCOMPARE(launch({"analyze", "--aim", "5", "--suggest", "easier", room}).status, 2);

        const QString pack = m_folder.filePath("two.paquete");
        QCOMPARE(launch({"pack", pack, dataPath("frozen/v1.calle"), room}).status, 0);
        QVERIFY(launch({"analyze", "--json", pack}).out.trimmed().endsWith(R"("order": [2,1]})"));
    }

    void severalLevelsGiveWhatEachWouldAloneInTheirOrder()
    {
        const QStringList paths{dataPath("frozen/v1.calle"), file("lost.txt", "S#H"),
                                m_folder.filePath("missing.mapa"), dataPath("example.torre"),
                                file("won.txt", "S.H")};
        QString out;
        QString err;
        for (const QString& path : paths) {
            const auto alone = launch({"check", path});
            out += alone.out;
            err += alone.err;
        }
        const auto together = launch(QStringList{"check"} + paths);
        QCOMPARE(together.out, out);
        QCOMPARE(together.err, err);
        QCOMPARE(together.status, 2);
    }

    void streetsAreCheckedReplayedGeneratedAndPictured()
    {
        const QString street = dataPath("frozen/v1.calle");
        const QJsonObject checked = launch({"check", "--json", street}).json();
        QVERIFY(checked["verdict"] == "winnable" && checked["optimal"] == true &&
                checked["solution"].isArray());
        QVERIFY(launch({"analyze", "--json", street}).json()["greedy"].toInt() <= checked["par"].toInt());
        QVERIFY(
            launch({"replay", dataPath("frozen/v2-halloween.partida")})
                .out.startsWith(
                    R"({"rolo": [0,0], "tito": [3,0], "juanita": [2,0], "score": 0, "steps": 14, "houses": [{"candy": 60, "chaos": 4, "next": "sandra"}, )"));
        QVERIFY(
            readFile(dataPath("frozen/streets.jsonl"))
                .startsWith(launch({"generate", "street", "--difficulty", "1", "--seed", "0"}).out.toUtf8()));
        QCOMPARE(launch({"convert", street, m_folder.filePath("street.png")}).status, 0);
        QVERIFY(!QImage(m_folder.filePath("street.png")).isNull());
    }

    void qtsOwnOptionsAreLeftToQt()
    {
        for (const char* options : {"-platform offscreen", "-style fusion", "--style=fusion", "-session 1_2",
                                    "-reverse", "-name x -display :9"}) {
            const Result<cli::Request> request =
                cli::parse(QString("puertas %1 --edit a.mapa").arg(options).split(' '));
            QVERIFY2(request, options);
            QCOMPARE(std::get<cli::Edit>(std::get<cli::WindowRequest>(*request)).paths, {"a.mapa"});
        }
        const Result<cli::Request> named =
            cli::parse({"puertas", "pack", "--name", "-style", "a", "--", "-title"});
        const auto& pack = std::get<cli::MakePack>(std::get<cli::Command>(*named));
        QCOMPARE(pack.name, "-style");
        QCOMPARE(launch({"-platform"}).status, 2);
    }

    void aRightToLeftLanguageWorksInTheTerminal()
    {
        if (!followsEnvironment)
            QSKIP("Would write into the user's own folder");
        writeFile(pathOf(Folder::Translations) + "/puertas_ar.qm", "empty");
        QCOMPARE(launch({"--version", "--lang", "ar"}).status, 0);
        wipeUserFolders();
    }

    void aPathMayHaveAnyLetters()
    {
        const QString path = file("año ñandú Ж.mapa", readFile(dataPath("sentry.mapa")));
        QCOMPARE(launch({"check", "--json", path}).json()["file"].toString(), path);
    }
};

PUERTAS_SUITE(CommandLineTest)

} // namespace puertas::test

#include "commandlinetest.moc"
