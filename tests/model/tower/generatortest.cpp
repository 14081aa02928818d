#include "model/tower/generator.h"
#include "../fixtures.h"

#include <set>

namespace puertas::tower {

class GeneratorTest : public QObject {
    Q_OBJECT

    /// Each door's destination on its floor, with `v` before a way down and its item's initial after it.
    static QString sketch(const Tower& tower)
    {
        QString text;
        for (const DoorRef ref : tower.allDoors()) {
            const DoorSpec& door = tower.door(ref);
            text += ref.door == 0 ? "/" : " ";
            text +=
                door.gold ? "gold" : (tower.leadsDown(ref) ? "v" : "") + QString::number(door.to->door + 1);
            if (const Item* item = std::get_if<Item>(&door.loot))
                text += itemNames[*item][0];
        }
        return text;
    }

private slots:
    void generatedTowersKeepTheRules()
    {
        const std::array<std::set<int>, 3> doorCounts{std::set{6}, {10, 12}, {16, 18}};
        for (int difficulty = 1; difficulty <= 3; ++difficulty) {
            std::set<int> firstWaysDown;
            for (Seed seed = 0; seed < 300; ++seed) {
                const Tower tower = generateTower(difficulty, seed);
                QCOMPARE(problemCodes(tower), "");
                QCOMPARE(tower.floors.size(), 6U);
                QCOMPARE(tower.difficulty, difficulty);
                QCOMPARE(tower.startCells()[Mario], tower.floors[0].width - 1 - tower.startCells()[Luigi]);

                std::set<int> counts;
                QList<int> waysDown(6);
                QList<int> items(6);
                for (const DoorRef ref : tower.allDoors()) {
                    counts.insert(int(tower.floors[ref.floor].doors.size()));
                    waysDown[ref.floor] += tower.leadsDown(ref);
                    items[ref.floor] += std::holds_alternative<Item>(tower.door(ref).loot);
                    if (ref.floor == 0 && tower.leadsDown(ref))
                        firstWaysDown.insert(ref.door);
                }
                QCOMPARE(counts, doorCounts[difficulty - 1]);
                QCOMPARE(waysDown, (QList{1, 1, 1, 1, 1, 0}));
                QVERIFY(!items.first(5).contains(0));
            }
            QCOMPARE(int(firstWaysDown.size()), *doorCounts[difficulty - 1].rbegin());
        }
    }

    void seedsGiveTheSameTowersForGood()
    {
        QCOMPARE(sketch(generateTower(1, 1)),
                 "/2 4 2 v2 1 5r/2h 4 1 3 v2 2/3 1r v1 1 3 2/2 3 1r 6 v3 5/4 1 4s 2 v2 3/5 6 2 2 2 gold");
        QCOMPARE(sketch(generateTower(2, 7)).left(60),
                 "/3 1 6 v5 3h 9 3 10 5s 4/8 9 4 7i 10 2 v10 9s 3 4/10 10 8 2r");
        QCOMPARE(sketch(generateTower(3, 4294967295U)).right(60),
                 " 6 7 6 8 5 15r 5 4s/9 7 7 9 16 16 9 12 11 7 9 gold 9 15 14 6");
        QStringList names;
        for (const std::vector<Item>& items : dealRace(generateTower(1, 1), 1, true).items)
            for (const Item item : items)
                names << itemNames[item];
        QCOMPARE(names.join(' '), "reveal haste invert reveal");
    }

    void dealingSettlesOnlyTheRandomItems()
    {
        const Tower tower = std::get<Tower>(valueOf(files::loadLevel(test::dataPath("example.torre"))));
        std::set<Item> drawn;
        for (Seed seed = 0; seed < 50; ++seed) {
            Setup setup = dealRace(tower, seed, false);
            QVERIFY(setup.items[Mario].empty() && setup.items[Luigi].empty());
            QCOMPARE(dealRace(tower, seed, true).tower, setup.tower);
            drawn.insert(std::get<Item>(std::exchange(setup.tower.door({1, 0}).loot, RandomItem())));
            QCOMPARE(setup.tower, tower);
        }
        QCOMPARE(drawn.size(), 5U);
    }
};

PUERTAS_SUITE(GeneratorTest)

} // namespace puertas::tower

#include "generatortest.moc"
