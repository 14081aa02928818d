#include "../snake/playing.h"
#include "model/files/gridjson.h"
#include "model/halloween/night.h"
#include "model/rules/tower/route.h"
#include "model/rules/tower/tick.h"
#include "model/snake/map.h"
#include "model/tower/race.h"
#include "model/tower/tower.h"

#include "model/halloween/outing.h"
#include "model/packs/texts.h"
#include "model/tower/generator.h"
#include <QDir>

namespace puertas::files {

/// Files that people have saved must keep their meaning in every release.
class FrozenTest : public QObject {
    Q_OBJECT

    static QString pathOf(const QString& name) { return test::dataPath("frozen/" + name); }

private slots:
    /// Records, ghosts and saved games are filed under these, so they can never change.
    void recordDigests_data()
    {
        QTest::addColumn<QString>("digest");
        QTest::newRow("release-2/data/levels/cajon.mapa") << "5632e440d578a6cdb43beb9c01cfbac2bd21677a";
        QTest::newRow("release-2/data/levels/esquina.calle") << "fc989fc8d6844b7a4a50caa088712381ad746c9b";
        QTest::newRow("release-1/data/levels/cinco.torre") << "9df71f6dbe94b3cc7c58e809209315e46c162766";
        QTest::newRow("v1.mapa") << "5bde0129c9285df7209f180cc77845fa32d92686";
        QTest::newRow("v2.mapa") << "4ffcdf00e2bd53f2756f08666c7b02203b6754d9";
        QTest::newRow("v1.torre") << "11075abab8e391229fc76172c1283f77f759a223";
        QTest::newRow("v1.calle") << "893d0683c5402ae9661aa9beb81dc77b75297a9a";
    }

    void recordDigests()
    {
        QTEST(playDigestOf(valueOf(loadLevel(pathOf(QTest::currentDataTag())))), "digest");
    }

    void map()
    {
        const auto map = std::get<snake::Map>(valueOf(loadLevel(pathOf("v1.mapa"))));
        QCOMPARE(map.info.name, "Depósito");
        QCOMPARE(map.armor, 1);
        QCOMPARE(map.patrols, (std::vector<snake::Patrol>{{{5, 0}, {8, 0}}}));
        QCOMPARE(rowsOf(valueOf(deal(map, map.seed.value())).pieces).join('/'),
                 "L#.P...../%#......./...#..#.C/.S......./C..#..#.C/......*../.....*M..");
    }

    void tower()
    {
        const auto tower = std::get<tower::Tower>(valueOf(loadLevel(pathOf("v1.torre"))));
        QCOMPARE(problemCodes(tower), "");
        QCOMPARE(tower.door({0, 1}), (tower::DoorSpec{5, DoorRef{0, 3}, tower::Item::Haste}));
        QCOMPARE(parOf(tower), 134);
    }

    void packAndItsCode()
    {
        for (const char* name : {"v1.paquete", "v1-code.txt"}) {
            const auto pack = std::get<Pack>(valueOf(load(pathOf(name))));
            QCOMPARE(pack.edition, 2);
            QCOMPARE(packs::translated(pack, pack.closing, "en"), "The end.");
            QCOMPARE(infoOf(pack.entries[0].level()).tip, "No bajes.");
            QCOMPARE(pack.chapterAt(1)->name, "Arriba");
            QCOMPARE(std::get<tower::Tower>(pack.entries[1].level()).rules,
                     (tower::Rules{false, 3, tower::Rival::EasyBot, {}}));
        }
    }

    void packWithItsOwnLook()
    {
        const auto pack = std::get<Pack>(valueOf(load(pathOf("v2.paquete"))));
        QCOMPARE(pack.skin.pictures["crate"].size(), QSize(4, 4));
        QCOMPARE(pack.skin.pictures["own-1"].size(), QSize(8, 4));
        QCOMPARE(pack.skin.background, 0x204060U);
        QCOMPARE(pack.skin.accent, 0xffcc00U);
        QCOMPARE(pack.skin.tune, TuneId::Tower);
        QCOMPARE(pack.openAtOnce, 2);
        QVERIFY(pack.chapters ==
                (std::vector<Chapter>{{"Down", 0, 0, {{{"Cake", "Hello.", "own-1"}}}}, {"Up", 2, 2}}));
        QVERIFY(pack.entries[0].story.after == (Dialogue{{{}, "Well done."}}));
        QVERIFY(infoOf(pack.entries[0].level()).decoration ==
                (Decoration{{{1, 0}, {}, "Go", 2}, {{2, 0}, "ornament-heart"}}));
        QVERIFY(pack.entries[1].isOptional);
        QCOMPARE(pack.language, "en");
        QVERIFY(pack.translations["es"] == (Translations{{"Go", {"Dale"}}, {"The end!", {"Fin.", true}}}));
    }

    void missionWithProps()
    {
        const auto recording = std::get<snake::Recording>(valueOf(loadReplay(pathOf("v2-snake.partida"))));
        QCOMPARE(Level(recording.map), valueOf(loadLevel(pathOf("v2.mapa"))));
        QVERIFY(wins(recording.map, recording.moves));
    }

    void night()
    {
        const Replay replay = valueOf(loadReplay(pathOf("v1-halloween.partida")));
        halloween::Night night;
        for (const halloween::Input& input : std::get<halloween::Recording>(replay).inputs)
            night.apply(input);
        QVERIFY(night.isOver());
        QCOMPARE(night.house().chaos(), 7);
        QCOMPARE(night.score(), (halloween::Score{94, 19}));
    }

    void street()
    {
        const auto recording =
            std::get<halloween::Recording>(valueOf(loadReplay(pathOf("v2-halloween.partida"))));
        QCOMPARE(Level(*recording.street), valueOf(loadLevel(pathOf("v1.calle"))));
        QCOMPARE(halloween::Outing(recording).state().haul(), 44);
    }

    void mission()
    {
        const auto recording = std::get<snake::Recording>(valueOf(loadReplay(pathOf("v1-snake.partida"))));
        const snake::State end = stateAfter(recording.map, recording.moves);
        QCOMPARE(end.situation.status, snake::Status::Won);
        QCOMPARE(end.turn, 37);
        QCOMPARE(end.guards.front().cell, (Cell{6, 3}));
    }

    void race()
    {
        const auto recording = std::get<tower::Recording>(valueOf(loadReplay(pathOf("v1-tower.partida"))));
        const tower::Race race(recording, rerun(recording, startOf(recording.setup), recording.ticks));
        QCOMPARE(race.state().outcome, tower::Outcome::LuigiWins);
        QCOMPARE(race.state().tick, 807);
        QCOMPARE(race.racer(tower::Mario).state().x, 6);
        QCOMPARE(race.racer(tower::Luigi).state().x, 2);
    }

    void raceWithTricks()
    {
        const auto recording = std::get<tower::Recording>(valueOf(loadReplay(pathOf("v3-tower.partida"))));
        QCOMPARE(Level(recording.setup.tower), valueOf(loadLevel(pathOf("v2.torre"))));
        QCOMPARE(recording.setup.tower, tower::generateTowerWithTricks(1, 3));
        const tower::RaceState end = rerun(recording, startOf(recording.setup), recording.ticks);
        QCOMPARE(end.outcome, tower::Outcome::MarioWins);
        QCOMPARE(end.tick, 1701);
    }

    void eachIsWrittenBackByteForByte()
    {
        const QStringList names = QDir(pathOf("")).entryList({"v?.*", "v?-*.partida"});
        QCOMPARE(names.size(), 13);
        for (const QString& name : names)
            QCOMPARE(
                std::visit([](const auto& kind) { return serialize(kind); }, valueOf(load(pathOf(name)))),
                test::readFile(pathOf(name)));
    }
};

PUERTAS_SUITE(FrozenTest)

} // namespace puertas::files

#include "frozentest.moc"
