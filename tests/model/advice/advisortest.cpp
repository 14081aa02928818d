#include "model/advice/advisor.h"
#include "model/advice/packorder.h"
#include "model/halloween/streetgenerator.h"
#include "model/halloween/streetreview.h"
#include "model/jobs/steppedjob.h"
#include "model/rules/tower/bots/simulation.h"
#include "model/snake/analysis/shortcuts.h"
#include "model/tower/generator.h"
#include "tests/model/fixtures.h"

namespace puertas::snake {

class AdvisorTest : public QObject {
    Q_OBJECT

    using Aim = advice::Aim;
    using Suggestions = std::vector<advice::Suggestion>;

    static Suggestions adviceFor(const Level& level, Aim aim)
    {
        return finished(advice::Advisor(level, packs::judge(level), aim)).suggestions();
    }

    /// For a search that is slow to finish.
    static Suggestions firstAdviceFor(const Level& level, Aim aim)
    {
        advice::Advisor advisor(level, packs::judge(level), aim);
        while (advisor.suggestions().empty() && advisor.stepsLeft() > 0)
            advisor.step(neverCancelled);
        return advisor.suggestions();
    }

    static int scoreOf(const Level& level) { return packs::difficultyOf(level, packs::judge(level)).score(); }
    static bool hasShortcut(const Map& map, Cell mark)
    {
        return findShortcut(Board(map), mark).solution.isWinnable();
    }

    const Map m_gated =
        mapWithProps("....#../S.....H/....#../#...#..",
                     "'crates': [[2,1]], 'circuits': [{'plates': [[0,3]], 'gates': [[4,2]]}]");

private slots:
    void suggestionsKeepTheirWordAndTheIdea()
    {
        const int before = scoreOf(m_gated);
        for (const Aim::Kind kind : advice::aimNames.values()) {
            const Suggestions suggestions = adviceFor(m_gated, {kind});
            QVERIFY(!suggestions.empty());
            for (const auto& [tweak, appraisal, merit, isGentlest] : suggestions) {
                const Map map = tweak.appliedTo(m_gated);
                QCOMPARE(problemCodes(map), "");
                QCOMPARE(solve(map).par(), appraisal.judgement.par);
                QCOMPARE(scoreOf(map), appraisal.difficulty());
                QVERIFY(kind == Aim::Kind::Easier ? appraisal.difficulty() < before
                                                  : appraisal.difficulty() >= before - 3);
                QVERIFY2(!hasShortcut(map, map.props.crates.at(0)) &&
                             !hasShortcut(map, map.props.circuits.at(0).gates.at(0)),
                         qPrintable(tweak.describe()));
            }
        }
    }

    void aMarkGoesWithItsPiece()
    {
        Map marked = m_gated;
        marked.intent.mustUse = marked.props.crates;
        int moves = 0;
        for (const advice::Tweak& tweak : advice::tweaksOf(marked, {{1, 1}})) {
            const Map map = tweak.appliedTo(marked);
            QCOMPARE(map.intent.mustUse.at(0), map.props.crates.at(0));
            moves += map.intent != marked.intent;
        }
        QVERIFY(moves > 0);
    }

    void aNumberIsReachedWithSeveralEdits()
    {
        const Map room = mapOf("....../....../S....H/......");
        const advice::Suggestion best = adviceFor(room, {Aim::Kind::Near, 45}).at(0);
        QVERIFY(best.tweak.describe().contains(". "));
        QCOMPARE(scoreOf(best.tweak.appliedTo(room)), best.appraisal.difficulty());
        QVERIFY2(std::abs(best.appraisal.difficulty() - 45) <= 5, qPrintable(best.outcome()));
        QVERIFY(adviceFor(room, {Aim::Kind::Near, 0}).empty());
    }

    void onAMapThatDealsASuggestionIsOfTheDealThatPlayersGet()
    {
        const auto harder = [](const Map& map) { return adviceFor(map, {Aim::Kind::Harder}); };
        QVERIFY(!harder(mapOf("..../..../...H", "'scatter': {'snake': true, 'keys': 1}")).empty());
        // Only a par of 5 would be harder, and that deal is passed over.
        QVERIFY(harder(mapOf("..#../..#../..#.H", "'scatter': {'snake': true, 'keys': 3}")).empty());
    }

    void repairsWinAndKeepOffLockedGround()
    {
        Map map = mapOf("S.#.H/..#../..#..");
        map.intent.locked = {Area::between({0, 1}, {4, 2})};
        const Suggestions repairs = adviceFor(map, {Aim::Kind::Repair});
        QVERIFY(!repairs.empty());
        for (const advice::Suggestion& repair : repairs) {
            QVERIFY(solve(repair.tweak.appliedTo(map)).isWinnable());
            QVERIFY(std::ranges::all_of(repair.tweak.cells, [](Cell cell) { return cell.y == 0; }));
        }
    }

    void theGentlestRepairComesLast()
    {
        Map stuck = m_gated;
        stuck.props.crates = {{1, 0}};
        const Suggestions repairs = adviceFor(stuck, {Aim::Kind::Repair});
        QVERIFY(repairs.back().isGentlest && repairs.back().outcome().endsWith("el arreglo más suave"));
        QCOMPARE(repairs.back().appraisal.difficulty(), 0);
        QVERIFY(repairs.front().appraisal.difficulty() > 10);
    }

    void tighteningClosesAShortcutFirst()
    {
        const Map map = mapOf("...../S###H/.....", "'intent': {'mustUse': [[2,2]]}");
        QVERIFY(hasShortcut(map, {2, 2}));
        QVERIFY(!hasShortcut(adviceFor(map, {Aim::Kind::Tighter}).at(0).tweak.appliedTo(map), {2, 2}));
    }

    void anEasierStreetStillNeedsWhatItDid()
    {
        const halloween::Street street = *halloween::generateStreet(3, 0);
        const advice::Suggestion easier = firstAdviceFor(street, {Aim::Kind::Easier}).at(0);
        const halloween::Street after = easier.tweak.appliedTo(street);
        QVERIFY(scoreOf(after) == easier.appraisal.difficulty() && scoreOf(after) < scoreOf(street));
        const auto found = finished(halloween::StreetReview(after)).findings();
        QVERIFY(found.needsRolo() == true && found.idleRooms.empty() &&
                after.rooms.size() == street.rooms.size());
    }

    void noTweakBreaksATower()
    {
        const tower::Tower tower = tower::generateTower(2, 0);
        for (const advice::Tweak& tweak : advice::tweaksOf(tower))
            QVERIFY2(check(tweak.appliedTo(tower)).empty() && tweak.appliedTo(tower) != tower,
                     qPrintable(tweak.describe()));
    }

    void aTowerThatFavoursOneSideIsEvened()
    {
        tower::Tower tower;
        tower.floors = {{30, {{.x = 0, .to = DoorRef{1, 0}}}},
                        {9, {{.x = 0, .to = DoorRef{1, 1}}, {.x = 5, .gold = true}}}};
        tower.rules.startingItems = false;
        QCOMPARE(tallyRaces(tower, 100).favoured(), tower::Mario);
        const advice::Suggestion fix = adviceFor(tower, {Aim::Kind::Tighter}).at(0);
        QVERIFY2(!tallyRaces(fix.tweak.appliedTo(tower), 1000).favoured(), qPrintable(fix.outcome()));
    }

    void aPackRisesWithinItsChaptersAndTeachesFirst()
    {
        const Map keyAndCrate = mapWithProps("S.LH/....", "'crates': [[1,0]]");
        Pack pack;
        pack.entries = {PackEntry(mapOf("S.H")), PackEntry(mapOf("S..H")), PackEntry(keyAndCrate),
                        PackEntry(mapOf("SLH")), PackEntry(mapOf("S#H")),  PackEntry(mapOf("SH"))};
        pack.chapters = {{"a", 0}, {"b", 2}};
        const advice::Order order = advice::betterOrderOf(pack, {60, 30, 20, 28, std::nullopt, 90}).value();
        QCOMPARE(order, (advice::Order{1, 0, 3, 2, 5, 4}));
        QCOMPARE(advice::describe({2, 3, 4, 0, 1}), "Sube más de a poco en este orden: 3–5, 1–2.");
        advice::reorder(pack, order);
        QVERIFY(pack.entries[3].level() == Level(keyAndCrate));
        QVERIFY(!advice::betterOrderOf(pack, {32, 30, 28, 20, 90, std::nullopt}));
    }
};

PUERTAS_SUITE(AdvisorTest)

} // namespace puertas::snake

#include "advisortest.moc"
