#include "editor/tower/edits/completion.h"
#include "editor/tower/edits/flooredits.h"
#include "model/tower/generator.h"
#include "support/editorfixture.h"

namespace puertas::test {

class TowerEditingTest : public QObject {
    Q_OBJECT

    static int numberOf(const tower::DoorSpec& door)
    {
        return toObject(door.unknownKeys).value("n").toInt(-1);
    }

    /// Each door carries a number that no edit touches, so that links can be told by whom they join.
    static tower::Tower numberedTower()
    {
        tower::Tower tower = tower::generateTower(1, 5);
        for (int number = 0; const DoorRef ref : tower.allDoors())
            tower.door(ref).unknownKeys = toUnknownKeys({{"n", number++}});
        for (int floor = 0; floor <= tower.lastFloor(); ++floor)
            editor::resizeFloor(tower, floor, 35);
        return tower;
    }

    static std::map<int, int> linksOf(const tower::Tower& tower)
    {

        std::map<int, int> links;
        for (const DoorRef ref : tower.allDoors())
            if (const auto to = tower.door(ref).to)
                links[numberOf(tower.door(ref))] = numberOf(tower.door(*to));
        return links;
    }

private slots:
    void init() { wipeUserFolders(); }

    void tricksArePlacedAndCheckedAsTheyGo()
    {
        const Editor e(tower::generateTower(1, 1));
        e.choose("Candado");
        e.click(e.door(1, 0));
        QCOMPARE(problemsOf(Level(e.tower())), (Problems{{ProblemCode::NoKey, DoorRef{1, 0}}}));
        e.choose("Llave");
        e.click(e.door(0, 0));
        e.choose("Palanca");
        e.click(e.onFloor(2, 8));
        QCOMPARE(e.tower().floors[2].lever, tower::Lever{8});
        QVERIFY(e.tower().door({1, 4}).isWired && problemsOf(Level(e.tower())).empty());
        e.click(e.onFloor(2, 8), Qt::RightButton);
        QVERIFY(!e.tower().floors[2].lever && !e.tower().door({1, 4}).isWired);
    }

    void completingNeverShutsAnyoneIn()
    {
        for (Seed seed = 0; seed < 20; ++seed) {
            tower::Tower tower = tower::generateTower(1, 1);
            tower.door({0, 0}).fitting = tower::Fitting::Key;
            tower.door({0, 3}).fitting = tower::Fitting::Padlock;
            tower.door({0, 3}).to.reset();
            editor::complete(tower, seed);
            QVERIFY(problemsOf(Level(tower)).empty());
        }
    }

    void linksFollowEveryMove()
    {
        const Editor e(numberedTower());
        const auto links = linksOf(e.tower());
        e.key(Qt::Key_S);
        e.drag(e.door(1, 0), e.onFloor(1, 32));
        QCOMPARE(numberOf(e.tower().door({1, 5})), 6);
        e.drag(e.door(2, 3), e.onFloor(3, 2));
        e.click(e.onFloor(4, 1));
        e.key(Qt::Key_Up, Qt::AltModifier);
        e.key(Qt::Key_A);
        QCOMPARE(e.steps(), 4);
        QVERIFY(linksOf(e.tower()) == links);
    }

    void cuttingAndPastingIsAMove()
    {
        const Editor e(numberedTower());
        const auto links = linksOf(e.tower());
        e.key(Qt::Key_S);
        e.drag(e.onFloor(1, 1), e.door(1, 0));
        e.ctrl(Qt::Key_X);
        QVERIFY(linksOf(e.tower()) != links);
        e.moveTo(e.onFloor(2, 33));
        e.ctrl(Qt::Key_V);
        QCOMPARE(numberOf(e.tower().door({2, 6})), 6);
        QVERIFY(linksOf(e.tower()) == links);
    }

    void aFloorPastedElsewhereKeepsItsOwnLinksOnly()
    {
        const Editor e(numberedTower());
        const tower::Floor copied = e.tower().floors[0];
        e.key(Qt::Key_S);
        e.click(e.onFloor(0, 1));
        e.ctrl(Qt::Key_C);
        e.ctrl(Qt::Key_T);
        e.moveTo(e.onFloor(1, 3));
        e.ctrl(Qt::Key_V);
        QCOMPARE(e.tower().floors[2].doors.size(), copied.doors.size());
        for (int door = 0; const tower::DoorSpec& spec : copied.doors)
            QVERIFY(e.tower().door({2, door++}).to ==
                    (spec.to->floor == 0 ? std::optional(DoorRef{2, spec.to->door}) : std::nullopt));
    }

    void deletingADoorUnlinksThoseThatLedToIt()
    {
        const Editor e;
        e.buildTower();
        e.key(Qt::Key_E);
        e.click(e.door(1, 0));
        QVERIFY(!e.tower().door({0, 0}).to);
        QVERIFY(e.find<QListWidget>("problems")->item(0)->text().startsWith("Piso 1, puerta 1"));
    }

    void placesItemsGoldAndStarts()
    {
        const Editor e;
        e.buildTower();
        e.choose(displayName(tower::Item::Freeze));
        e.click(e.door(1, 0));
        QVERIFY(e.tower().door({1, 0}).loot == tower::Loot(tower::Item::Freeze));
        e.choose("Puerta dorada");
        e.click(e.onFloor(2, 3));
        QVERIFY(e.tower().door({2, 0}).gold && !e.tower().door({2, 1}).gold);
        e.choose("Luigi");
        e.click(e.onFloor(0, 12));
        e.key(Qt::Key_S);
        e.drag(e.onFloor(0, 0), e.onFloor(0, 7));
        QVERIFY(e.tower().startCells() == (tower::PerPlayer<int>{7, 12}));
    }

    void floorsAreStretchedFilledAndRemoved()
    {
        const Editor e(editor::blankTower());
        e.key(Qt::Key_S);
        e.drag(e.onFloor(1, 21), e.onFloor(1, 17));
        e.key(Qt::Key_F);
        QVERIFY(e.tower().floors[1] == (tower::Floor{13, {{1}, {5}, {9}}}));
        e.fill("doorCount", "18");
        QCOMPARE(e.tower().floors[1].width, 73);
        e.key(Qt::Key_A, Qt::ShiftModifier);
        QCOMPARE(e.tower().floors.size(), 2U);
        e.key(Qt::Key_C);
        QVERIFY(e.document().problems().empty());
    }

    void completingKeepsTheDesignersLinks()
    {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            tower::Tower draft = numberedTower();
            for (const DoorRef ref : draft.allDoors()) {
                draft.door(ref).gold = random.chance(3);
                if (draft.door(ref).gold || random.chance(round / 2))
                    draft.door(ref).to.reset();
            }
            editor::insertFloor(draft, random.below(7), random.between(1, 30));
            const auto links = linksOf(draft);
            editor::complete(draft, random.seed());
            QVERIFY(!hasErrors(problemsOf(draft)));
            for (const DoorRef ref : draft.allDoors())
                if (const int number = numberOf(draft.door(ref)); links.contains(number))
                    QCOMPARE(numberOf(draft.door(*draft.door(ref).to)), links.at(number));
        }
    }
};

PUERTAS_SUITE(TowerEditingTest)

} // namespace puertas::test

#include "towereditingtest.moc"
