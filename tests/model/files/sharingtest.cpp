#include "model/core/limits.h"
#include "model/core/random.h"
#include "model/files/folders.h"
#include "model/files/sharecode.h"
#include "model/fixtures.h"
#include "model/packs/collection.h"
#include "model/packs/judging.h"
#include "model/snake/classics.h"
#include "model/snake/solver/fairdeal.h"
#include "model/tower/generator.h"
#include "support/suite.h"

#include <QDirIterator>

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
        QString chapter;
        for (int left = random.below(6); left > 0; --left) {
            chapter = random.chance(30) ? anyText(random) : chapter;
            pack.entries.emplace_back(anyLevel(random), chapter);
        }
        if (random.chance(50))
            pack.translations["en"]["Ñandú " + anyText(random)] = "Rhea";
        return pack;
    }

    static QString packJson(const QString& keys)
    {
        return json("{'format': 'puertas-pack', 'version': 1, " + keys + '}');
    }

    static Pack packIn(const QString& text) { return std::get<Pack>(valueOf(files::parse(text))); }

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

    void aRunIsCheckedByPlayingIt()
    {
        using enum packs::RunResult::End;
        const snake::Map map = mapOf("S..H/..../...*", "'seed': 1, 'patrols': [[[3,0]]]");
        const auto resultOf = [&](const QString& moves) {
            const QString code = files::shareCodeOf(Replay(snake::Recording{map, movesOf(moves)}), true);
            const packs::RunResult result = packs::resultOf(std::get<Replay>(valueOf(files::parse(code))));
            return std::tuple(files::isAuthorsCode(code), result.end, result.length);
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

    void aPackTranslatesItsOwnTexts()
    {
        const Pack pack = packIn(packJson("'name': 'Hola', 'translations': {'pt': {'Hola': 'Olá'}}"));
        QCOMPARE(pack.translated("Hola", "pt_BR"), "Olá");
        QCOMPARE(pack.translated("Hola", "en"), "Hola");

        Pack regional;
        regional.translations = {{"pt", {{"Hola", "Olá"}}}, {"pt_PT", {{"Hola", "Viva"}}}};
        QCOMPARE(regional.translated("Hola", "pt_BR"), "Olá");
        QCOMPARE(regional.translated("Hola", "pt_PT"), "Viva");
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
        QVERIFY(!packs::install(pack));
        QCOMPARE(QFileInfo(packs::pathOfPack(packs::identityOf(pack))).path(), pathOf(Folder::Packs));
        const QString kept = valueOf(packs::keepLevel(level));
        QCOMPARE(QFileInfo(kept).canonicalPath(),
                 QFileInfo(pathOf(Folder::Levels)).canonicalFilePath() + "/recibidos");
        QCOMPARE(valueOf(packs::keepLevel(level)), kept);
    }
};

PUERTAS_SUITE(SharingTest)

} // namespace puertas::test

#include "sharingtest.moc"
