#include "model/files/folders.h"
#include "model/files/sharecode.h"
#include "model/fixtures.h"
#include "model/packs/collection.h"
#include "model/packs/judging.h"
#include "model/rules/core/limits.h"
#include "model/rules/core/random.h"
#include "model/rules/snake/solver/fairdeal.h"
#include "model/snake/classics.h"
#include "model/snake/map.h"
#include "model/tower/generator.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace puertas::test {

class SharingTest : public QObject {
    Q_OBJECT

    static QString anyText(Random& random)
    {
        static const std::array<QString, 9> parts{"", "Ñandú", "<b>", "\"", "\\", "../", "%1", "🚪", "{ x }"};
        return random.pick(parts) + random.pick(parts);
    }

    static Level anyLevel(Random& random)
    {
        Level level = mapOf("S..H/.#../..L.", "'patrols': [[[0,1],[0,2]]]");
        if (random.chance(50)) {
            tower::Tower tower = tower::generateTower(1, random.below(100));
            if (random.chance(50))
                tower.rules = {random.chance(50), 3, tower::Rival::HardBot, {}};
            level = tower;
        }
        LevelInfo& info = infoOf(level);
        for (QString* text : {&info.name, &info.briefing, &info.tip})
            *text = anyText(random);
        return level;
    }

    static Pack anyPack(Random& random)
    {
        Pack pack;
        for (QString* text : {&pack.info.name, &pack.info.author, &pack.description, &pack.closing})
            *text = anyText(random);
        pack.edition = 1 + random.below(3);
        for (int left = random.below(6); left > 0; --left) {
            pack.entries.emplace_back(anyLevel(random));
            if (random.chance(30))
                pack.nameChapterFrom(pack.size() - 1, anyText(random));
        }
        if (random.chance(50))
            pack.translations["en"]["Ñandú " + anyText(random)] = {"Rhea", random.chance(50)};
        return pack;
    }

    static QString packJson(const QString& keys)
    {
        return json("{'format': 'puertas-pack', 'version': 1, " + keys + '}');
    }

    static Pack packIn(const QString& text) { return std::get<Pack>(valueOf(files::parse(text))); }

    static QString fault(const QString& name) { return readFile(dataPath("faults/" + name)); }

    static QString codeOf(const QString& rows) { return files::shareCodeOf(Level(mapOf(rows))); }

    static files::SharedRun wonRunOn(const snake::Map& map, Seed seed)
    {
        const snake::Map dealt = valueOf(packs::dealToPlay(map, seed));
        return files::runOn(map, snake::Recording{dealt, snake::solve(dealt).moves}, true).value();
    }

private slots:
    void init() { wipeUserFolders(); }

    void aPackComesBackFromItsFileAndFromAChat()
    {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const Pack pack = anyPack(random);
            QCOMPARE(packIn(files::serialize(pack)), pack);

            QString code = files::shareCodeOf(pack);
            QVERIFY(std::ranges::all_of(code, [](QChar each) { return each.isLetterOrNumber(); }));
            const QString wrap = random.pick(std::array{"\n", "\r\n", "\n> ", " \n"});
            for (int at = 3 + random.below(70); at < code.size(); at += 60)
                code.insert(at, wrap);
            QCOMPARE(packIn("[21:04] Ana: {mirá} esto `" + code + "` a ver si lo ganás"), pack);
        }
    }

    void aSmallMapTakesUnder600Characters()
    {
        for (Seed seed = 1; seed <= 5; ++seed) {
            const Level level = valueOf(snake::fairDeal(snake::classicMap(snake::Classic::MetalGear), seed));
            const QString code = files::shareCodeOf(level);
            QVERIFY2(code.size() < 600, qPrintable(code));
            QCOMPARE(valueOf(files::parseLevel(code)), level);
        }
    }

    void aCodeThatIsCutOrChangedAnywhereIsRefusedAsSuch()
    {
        const QString code = files::shareCodeOf(Level(mapOf("S..H")));
        for (qsizetype at = QString("PUERTAS1Z").size(); at < code.size() - 1; ++at) {
            VERIFY_CONTAINS(complaintAbout(code.left(at)), "cortado");
            VERIFY_CONTAINS(complaintAbout(code.left(at) + " y después me contás"), "cortado");
            VERIFY_CONTAINS(complaintAbout(QString(code).replace(at, 1, code[at] == 'a' ? 'b' : 'a')),
                            "cortado");
        }
        VERIFY_CONTAINS(complaintAbout(QString(code).replace("S1Z", "S2Z")), "más nueva");
    }

    void aCodeIsBoundedBeforeItIsUnpacked()
    {
        const QString bomb = files::encodeShareCode({QByteArray(limits::fileBytes + 1, ' ')});
        QCOMPARE(complaintAbout(bomb), files::fileTooLarge().message);
    }

    void everyWholeCodeIsUsed()
    {
        const Pack two = packIn(fault("two-codes.txt"));
        QCOMPARE(two.size(), 2);
        QCOMPARE(infoOf(two.entries[1].level()).name, "Dos");
        QCOMPARE(files::parse(fault("two-codes.txt")).remark(), "");
        QCOMPARE(packIn(codeOf("S.H") + codeOf("S..H") + "\n> " + codeOf("S.H")).size(), 2);
        QCOMPARE(packIn(codeOf("S.H") + "\n\nS...H\n.....\n").entries.at(1).level(),
                 Level(mapOf("S...H/.....")));
    }

    void aLongCodeIsNoOverlongBoard()
    {
        Random random(1);
        QString noise;
        while (noise.size() < 100'000)
            noise += QChar('a' + random.below(26));
        Level level = mapOf("S.H");
        infoOf(level).unknownKeys["noise"] = noise;
        const QString code = files::shareCodeOf(level);
        for (const QString& text : {code, QString(code).replace(QRegularExpression("(.{60})"), "\\1\n")}) {
            const Result<Level> read = files::parseLevel("Mirá:\n" + text + "\nBesos");
            QCOMPARE(valueOf(read), level);
            QCOMPARE(read.remark(), "");
        }
    }

    void aBrokenCodeBesideAWholeOneIsAWarning()
    {
        const QString whole = fault("cut-then-whole-code.txt").section('\n', 2);
        for (const QString& text :
             {fault("cut-then-whole-code.txt"), fault("code-after-mention.txt"), "PUERTAS7Zaaaa " + whole,
              "{hola} PUERTAS1Z" + whole, files::encodeShareCode({"{}"}) + '\n' + whole}) {
            const Result<Level> level = files::parseLevel(text);
            QCOMPARE(infoOf(valueOf(level)).name, "Dos");
            VERIFY_CONTAINS(level.remark(), "el código de la línea 1.");
        }
        VERIFY_CONTAINS(files::parse(whole + "\r\n" + whole.left(40)).remark(), "el código de la línea 3.");
    }

    void aCodeQuotedInALevelIsOnlyText()
    {
        const snake::Map map = mapOf("S.H", "'tip': '" + codeOf("S...H") + '\'');
        QCOMPARE(valueOf(files::parseLevel(files::serialize(Level(map)))), Level(map));
        QVERIFY(!files::parse(files::serialize(Level(map)).replace("1,", "1,,")));
    }

    void anInterruptedCodeAsksForAFile()
    {
        const QString code = codeOf("S..H");
        for (const QString& text :
             {fault("split-code.txt"), code.left(60) + "\nAna — hoy 10:15\n" + code.mid(60)}) {
            VERIFY_CONTAINS(complaintAbout(text), "otro texto en medio del código");
            VERIFY_CONTAINS(complaintAbout(text), "archivo");
        }
    }

    void codesShareTheLimitOfAFile()
    {
        const auto padded = [](const QString& rows) {
            return files::encodeShareCode(
                       {files::serialize(Level(mapOf(rows))).leftJustified(limits::fileBytes / 2)}) +
                   '\n';
        };
        QCOMPARE(packIn(padded("SH") + padded("S.H")).size(), 2);
        QCOMPARE(complaintAbout(padded("SH") + padded("S.H") + codeOf("S..H")),
                 files::fileTooLarge().message);
        VERIFY_CONTAINS(complaintAbout(QString("PUERTAS1Z ").repeated(limits::packLevels + 1)), "1000");
    }

    void packsAndRunsAmongCodesLoseNothingUnsaid()
    {
        const snake::Map map = mapOf("S..H");
        Pack pack;
        pack.closing = "Fin";
        pack.entries = {Level(map), Level(mapOf("S.H"))};
        const QString packCode = files::shareCodeOf(pack) + '\n';
        const QString runCode = files::shareCodeOf(wonRunOn(map, 1)) + '\n';

        QCOMPARE(packIn(packCode + codeOf("SH")).size(), 3);
        VERIFY_CONTAINS(files::parse(packCode + codeOf("SH")).remark(), "solo los niveles");
        QCOMPARE(packIn(packCode + runCode), pack);

        const Result<files::Reading> runs = files::read(runCode + files::shareCodeOf(wonRunOn(map, 2)));
        QCOMPARE(runs->runs.size(), 2);
        QCOMPARE(std::get<Level>(runs->content), Level(map));
        VERIFY_CONTAINS(runs.remark(), "Hay 2 partida");
        VERIFY_CONTAINS(files::parse(packCode + files::shareCodeOf(Replay(halloween::Recording()))).remark(),
                        "sin nivel");
    }

    void aRunsCodeHoldsItsLevelUndealt()
    {
        snake::Map map = std::get<snake::Map>(valueOf(files::parseLevel(fault("scatter.mapa"))));
        const Replay won = wonRunOn(map, 5).replay;
        map.sideGoal = snake::SideGoal::NoBlast;
        map.info.tip = "Corré";
        map.info.unknownKeys["color"] = "rojo";

        const QString code = files::shareCodeOf(files::runOn(map, won, true).value());
        QCOMPARE(valueOf(files::parseLevel(code)), Level(map));
        const Replay received = valueOf(files::read(code)).runs.at(0).replay;
        QCOMPARE(packs::resultOf(received).end, packs::RunResult::End::Won);
        QCOMPARE(std::get<snake::Recording>(received).map.sideGoal, map.sideGoal);

        tower::Tower tower = tower::generateTower(1, 1);
        tower.door({0, 0}).loot = tower::RandomItem();
        const tower::Recording race{tower::dealRace(tower, 1, true), 0, {}};
        QCOMPARE(valueOf(files::parseLevel(files::shareCodeOf(files::runOn(tower, race).value()))),
                 Level(tower));
    }

    void aRunOfAnotherLevelIsNotBelieved()
    {
        const Replay won = wonRunOn(mapOf("S.H"), 1).replay;
        for (const Level& other :
             {Level(mapOf("S#H")), Level(mapOf("S..")), Level(tower::generateTower(1, 1))}) {
            const Result<files::Reading> reading =
                files::read(files::shareCodeOf(files::SharedRun{won, other, true}));
            QCOMPARE(std::get<Level>(reading->content), other);
            QVERIFY(reading->runs.empty());
            VERIFY_CONTAINS(reading.remark(), "no es de ese nivel");
        }
    }

    void theJudgeTakesTheDealThatAPlayerGets()
    {
        const Level level = valueOf(files::parseLevel(fault("unseeded.mapa")));
        const packs::Judgement judgement = packs::judge(level);
        QCOMPARE(judgement.verdict, Verdict::Winnable);
        QCOMPARE(valueOf(packs::dealToPlay(std::get<snake::Map>(level), 0)).seed, judgement.seed);
        QVERIFY(packs::reviewed(level, judgement).difficulty);
        QVERIFY(!packs::dealToPlay(mapOf("S#H"), 0));
    }

    void aRunIsCheckedByPlayingIt()
    {
        using enum packs::RunResult::End;
        const snake::Map map = mapOf("S..H/..../...*", "'seed': 1, 'patrols': [[[3,0]]]");
        const auto resultOf = [&](const QString& moves) {
            const QString code =
                files::shareCodeOf(files::SharedRun{snake::Recording{map, movesOf(moves)}, map, true});
            const files::SharedRun run = valueOf(files::read(code)).runs.at(0);
            const packs::RunResult result = packs::resultOf(run.replay);
            return std::tuple(run.isByAuthor, result.end, result.length);
        };
        QCOMPARE(resultOf("rrr"), std::tuple(true, Won, 3));
        QCOMPARE(resultOf("rr"), std::tuple(true, Unfinished, 2));
        QCOMPARE(resultOf("ddrr"), std::tuple(true, Lost, 4));
    }

    void aPackHasStatedLimits()
    {
        const auto withLevels = [](int count) {
            return packJson("'levels': [" + QStringList(count, mapJson("'rows': ['S.H']")).join(',') + ']');
        };
        QCOMPARE(packIn(withLevels(limits::packLevels)).size(), limits::packLevels);
        VERIFY_CONTAINS(complaintAbout(withLevels(limits::packLevels + 1)),
                        QString::number(limits::packLevels));
        VERIFY_CONTAINS(complaintAbout(packJson("'closing': '" + QString(limits::textLength + 1, 'a') + "'")),
                        "closing");
        VERIFY_CONTAINS(complaintAbout(packJson("'levels': [" + mapJson("'rows': 3") + ']')),
                        "levels[0].rows");
    }

    void flawsNameTheirLevels()
    {
        Pack pack;
        pack.entries = {Level(mapOf("S.H")), Level(mapOf("S#H")), Level(mapOf("S.."))};
        const QStringList flaws = packs::flawsOf(pack);
        QCOMPARE(flaws.size(), 2);
        QVERIFY(flaws[0].startsWith("Nivel 2") && flaws[1].startsWith("Nivel 3"));
    }

    void noNameChoosesAPath()
    {
        Pack pack;
        Level level = mapOf("S.H");
        pack.info.name = infoOf(level).name = "../../x/y";
        QVERIFY(!packs::install(pack, packs::idFor(pack)));
        QCOMPARE(QFileInfo(packs::pathOfPack(packs::idFor(pack))).path(), pathOf(Folder::Packs));
        const QString kept = valueOf(packs::keepLevel(level));
        QCOMPARE(QFileInfo(kept).canonicalPath(),
                 QFileInfo(pathOf(Folder::Levels)).canonicalFilePath() + "/recibidos");
        QCOMPARE(valueOf(packs::keepLevel(level)), kept);
    }
};

PUERTAS_SUITE(SharingTest)

} // namespace puertas::test

#include "sharingtest.moc"
