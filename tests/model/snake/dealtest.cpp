#include "model/files/gridjson.h"
#include "model/rules/snake/solver/fairdeal.h"
#include "model/snake/classics.h"
#include "model/snake/map.h"
#include "playing.h"

namespace puertas::snake {

class DealTest : public QObject {
    Q_OBJECT

    static QString drawing(const Result<Map>& map) { return files::rowsOf(valueOf(map).pieces).join('/'); }

    /// Small and crowded, so that many are just too full, and a third have a patrol.
    static Map crampedMap(Random& random)
    {
        Map map;
        map.pieces = Grid(random.between(3, 6), random.between(3, 5), Piece::Floor);
        for (const Cell cell : map.pieces.find(Piece::Floor))
            if (cell.y > 0 && random.chance(35))
                map.pieces.set(cell, Piece::Wall);
        if (random.chance(33)) {
            map.pieces.set({0, 0}, Piece::Guard);
            map.patrols.push_back({{0, 0}, {map.pieces.width() - 1, 0}});
        }
        map.scatter = {
            true, random.below(4), random.below(4), Piece::Exit, random.below(4), random.chance(50), {}};
        return map;
    }

    static void verifyDeal(const Map& map, const Map& dealt)
    {
        QCOMPARE(problemCodes(dealt), "");
        QVERIFY(!dealt.scatter.dealsAnything());
        QCOMPARE(dealt.pieces.find(Piece::Wall), map.pieces.find(Piece::Wall));
        QCOMPARE(dealt.pieces.count(Piece::Key), map.scatter.keys);
        QCOMPARE(dealt.pieces.count(Piece::C4), map.scatter.c4);
        QCOMPARE(dealt.pieces.count(Piece::Guard), map.pieces.count(Piece::Guard) + map.guardsToDeal());
        QCOMPARE(dealt.pieces.count(Piece::MetalGear), int(map.scatter.metalGear));
        const Cell snake = dealt.pieces.find(Piece::Snake).front();
        for (const Piece enemy : {Piece::Guard, Piece::MetalGear}) {
            for (const Cell cell : dealt.pieces.find(enemy)) {
                QVERIFY(map.pieces[cell] == enemy ||
                        (std::abs(cell.x - snake.x) >= 2 && std::abs(cell.y - snake.y) >= 2));
                QVERIFY(enemy == Piece::Guard || stepsBetween(cell, snake) % 2 == 0);
            }
        }
    }

private slots:
    void dealsKeepTheRulesOrFailWithEverySeed()
    {
        Random random(1);
        int failures = 0;
        for (int i = 0; i < 600; ++i) {
            const Map map = crampedMap(random);
            const bool hasRoom = problemsOf(map).empty();
            failures += !hasRoom;
            for (Seed seed = 1; seed <= 10 && !QTest::currentTestFailed(); ++seed) {
                const Result<Map> dealt = deal(map, seed);
                QCOMPARE(bool(dealt), hasRoom);
                if (dealt)
                    verifyDeal(map, *dealt);
            }
        }
        QVERIFY(failures > 50 && failures < 400);
    }

    void theExitKeepsOffPatrols()
    {
        const Map map = mapOf("S.#*...", "'patrols': [[[3,0],[6,0]]], 'scatter': {'keys': 3, 'exit': 'H'}");
        for (Seed seed = 0; seed < 20; ++seed)
            QCOMPARE(drawing(deal(map, seed)), "SH#*LLL");
    }

    void guardsGrowWithTheMap()
    {
        QCOMPARE(openField(7, 8).guardsToDeal(), 3);
        QCOMPARE(openField(8, 8).guardsToDeal(), 4);
        const Map largest = openField(256, 256);
        QCOMPARE(largest.guardsToDeal(), 128);
        verifyDeal(largest, valueOf(deal(largest, 1)));
    }

    void seedsGiveTheSameDealsForGood()
    {
        QCOMPARE(drawing(deal(classicMap(Classic::Hangar), 1)),
                 "..S..../.L...../...H.../......./......./.....**/.....*.");
        QCOMPARE(drawing(deal(classicMap(Classic::Almacen), 2)),
                 "....S..../...P...../........./........./........./**......*/........./....C..../*........");
        QCOMPARE(drawing(deal(classicMap(Classic::MetalGear), 4294967295U)),
                 "........./M......../..#.#.#../........./C.#.#.#../........./..#C#.#../..S..C.../.......H.");
    }

    void fairDealsOfTheClassicsAreWinnableAndNotTrivial()
    {
        for (const Classic classic : classicNames.values()) {
            for (Seed seed = 0; seed < (classic == Classic::MetalGear ? 15 : 100); ++seed) {
                const Map map = classicMap(classic);
                const Map dealt = valueOf(fairDeal(map, seed));
                verifyDeal(map, dealt);
                const Solution solution = solve(dealt);
                QVERIFY(wins(dealt, solution.moves));
                QVERIFY(solution.par() >= 6);
                QCOMPARE(valueOf(fairDeal(map, dealt.seed.value())), dealt);
            }
        }
    }

    void aMapsOwnSeedIsKeptEvenIfItLoses()
    {
        QCOMPARE(valueOf(fairDeal(mapOf("S#H", "'seed': 9"), 1)).seed, Seed(9));
    }

    void theLongestServesWhenAllAreShort()
    {
        QCOMPARE(drawing(fairDeal(mapOf("S....", "'scatter': {'exit': 'H'}"), 0)), "S...H");
    }

    void aFairDealSaysWhyItFails()
    {
        VERIFY_CONTAINS(fairDeal(mapOf("S#H"), 0).failure().message, "(2,0) está encerrada");
        VERIFY_CONTAINS(fairDeal(mapOf("S#..", "'scatter': {'exit': 'H'}"), 0).failure().message,
                        "que se pueda ganar");
        VERIFY_CONTAINS(fairDeal(openField(2, 2), 0).failure().message, "No hay lugar");
        QVERIFY(!fairDeal(openField(7, 7), 0, [] { return true; }));
    }

    void onlyScatterAndWanderersDependOnTheSeed()
    {
        QVERIFY(dependsOnSeed(openField(5, 5)));
        QVERIFY(dependsOnSeed(mapOf("SH*.")));
        QVERIFY(!dependsOnSeed(mapOf("SH*M", "'patrols': [[[2,0]]]")));
    }

    void aTallyCountsWinnableDeals()
    {
        const Map map = mapOf("S...#.", "'scatter': {'exit': 'H'}");
        int reachable = 0;
        for (Seed seed = 0; seed < 40; ++seed)
            reachable += !drawing(deal(map, seed)).endsWith('H');
        const DealTally tally = tallyDeals(map, 40);
        QCOMPARE((QList{tally.deals, tally.winnable, tally.unknown, tally.lowestPar, tally.highestPar}),
                 (QList{40, reachable, 0, 1, 3}));
    }
};

PUERTAS_SUITE(DealTest)

} // namespace puertas::snake

#include "dealtest.moc"
