#include "model/rules/snake/solver/solver.h"
#include "model/rules/snake/patrol.h"
#include "model/rules/snake/solver/relaxation.h"
#include "model/rules/snake/solver/search.h"
#include "model/snake/map.h"
#include "playing.h"
#include "support/randommaps.h"
#include "tests/model/snake/plainsearch.h"

#include "model/rules/snake/solver/assignment.h"
#include <numeric>

namespace puertas::snake {

class SolverTest : public QObject {
    Q_OBJECT

    /// Small maps never get to the solver's later stages, so each is held against the truth here.
    static bool boundsAreSound(const Board& board, const State& from, Verdict verdict, int par)
    {
        if (verdict != Verdict::Winnable)
            return true;
        const Relaxation easier(board, from);
        const Solution relaxed = solve(easier.board, easier.state, neverCancelled, Budget::Quick);
        Estimate estimate(board, from.situation);
        while (estimate.entriesOfNextTable())
            estimate.makeNextTable(neverCancelled);
        const auto searchToBeat = [&](int turns) {
            return search(board, from, estimate, {.effort = 100'000, .turnsToBeat = turns}, neverCancelled);
        };
        const Solution merged =
            search(board, from, estimate,
                   {.effort = 100'000, .identity = StateTable::Identity::IgnoringGuards}, neverCancelled);
        const Solution arming =
            search(board, from, estimate, {.effort = 100'000, .onlyArms = true}, neverCancelled);
        State end = from;
        for (const Move move : merged.moves)
            playTurnQuietly(board, end, move);
        return arming.isWinnable() && relaxed.isWinnable() && relaxed.par() <= par &&
               estimate.turnsLeft(from.situation) <= par && searchToBeat(par + 1).par() == par &&
               searchToBeat(par).verdict == Verdict::Unwinnable && !merged.optimal &&
               (merged.verdict == Verdict::Unknown || end.situation.status == Status::Won);
    }

    /// It may have errors.
    static Map randomMap(Seed seed)
    {
        test::MapMaker maker(seed, 4 + int(seed % 4), 4 + int(seed / 4 % 3));
        Random& random = maker.random;
        maker.map.armor = random.between(1, 2);
        maker.scatter(Piece::Snake, 1);
        maker.scatter(random.chance(30) ? Piece::ReinforcedExit : Piece::Exit, 1);
        maker.scatter(Piece::MetalGear, random.chance(40));
        maker.scatter(Piece::Guard, random.below(3));
        maker.scatter(Piece::Key, random.below(3));
        maker.scatter(Piece::C4, random.below(4));
        maker.scatter(Piece::CrackedWall, random.below(4));
        maker.scatter(Piece::Wall, random.below(6));
        maker.addPatrols(70);
        return maker.map;
    }

    /// A wanderer makes every turn a new state, and a camera bars the exit in all of them.
    static Map endlessMap()
    {
        return mapWithProps("S.....H/#######/.*.....", "'cameras': [{'at': [4,1], 'looks': 'u'}]");
    }

private slots:
    void agreesWithTheExhaustiveCases_data()
    {
        QTest::addColumn<QJsonObject>("expected");
        int line = 0;
        for (const QJsonObject& object : jsonLines("snake-maps.jsonl") + jsonLines("stealth-maps.jsonl"))
            QTest::addRow("line %d", ++line) << object;
        QCOMPARE(line, 84);
    }

    void agreesWithTheExhaustiveCases()
    {
        QFETCH(const QJsonObject, expected);
        const Map map =
            std::get<Map>(valueOf(files::parseLevel(QJsonDocument(expected["level"].toObject()).toJson())));
        QCOMPARE(problemCodes(map), "");
        const Solution solution = solve(map);
        QCOMPARE(verdictNames[solution.verdict], expected["verdict"].toString());
        QCOMPARE(solution.par(), expected["par"].toInt());
        QCOMPARE(solution.optimal, solution.isWinnable());
        QCOMPARE(wins(map, solution.moves), solution.isWinnable());
        QCOMPARE(wins(map, movesOf(expected["solution"].toString())), solution.isWinnable());
    }

    void agreesWithPlainSearchFromTheStartAndMidGame()
    {
        std::map<Verdict, int> compared;
        int duelsWon = 0;
        for (Seed seed = 0; seed < 4000; ++seed) {
            const Map map = seed < 700 ? randomMap(seed) : test::randomMapWithProps(seed);
            if (!problemsOf(map).empty())
                continue;
            History history(map);
            Random random(seed);
            for (int tries = seed % 2 == 0 ? 0 : 12; tries > 0; --tries)
                if (const Move move{random.pick(allDirections), random.chance(30)};
                    !leadsToCapture(history.board(), history.last(), move))
                    history.appendAll({move});
            if (history.last().situation.status != Status::Playing)
                continue;
            const auto [verdict, par] = plainSearch(history.board(), history.last());
            if (verdict == Verdict::Unknown)
                continue;

            QVERIFY2(boundsAreSound(history.board(), history.last(), verdict, par), files::serialize(map));
            const Solution solution = solve(history.board(), history.last());
            QVERIFY2(solution.verdict == verdict && solution.par() == par, files::serialize(map));
            history.appendAll(solution.moves);
            QCOMPARE(wins(map, history.moves()), solution.isWinnable());
            ++compared[verdict];
            duelsWon += solution.isWinnable() && map.pieces.count(Piece::MetalGear) > 0;
        }
        QVERIFY(compared[Verdict::Winnable] > 1000 && compared[Verdict::Unwinnable] > 500 && duelsWon > 10);
    }

    /// Strides, with each size of table, against steps with the blunt estimate, which shares none of that.
    void crateRoomsHaveTheSameParByStridesAndBySteps()
    {
        int tables = 0;
        for (Seed seed = 0; seed < 150; ++seed) {
            Map map = test::randomCrateRoom(seed % 3 + 180 * seed); // The smallest, with 2 to 4 crates.
            if (seed % 4 == 0)
                map.props.circuits.front().plates.pop_back(); // One crate is spare.
            if (!problemsOf(map).empty())
                continue;
            const Board board(map);
            Estimate blunt(board, board.start.situation, Keenness::Blunt);
            const Solution bySteps = search(board, board.start, blunt, {.effort = 3000}, neverCancelled);
            Estimate sharp(board, board.start.situation);
            for (;
                 bySteps.verdict != Verdict::Unknown && sharp.entriesOfNextTable().value_or(never) < 100'000;
                 ++tables) {
                sharp.makeNextTable(neverCancelled);
                const Solution byStrides = search(board, board.start, sharp,
                                                  {.effort = 100'000, .goesByStrides = true}, neverCancelled);
                QVERIFY2(byStrides.verdict == bySteps.verdict && byStrides.par() == bySteps.par(),
                         files::serialize(map));
                QCOMPARE(wins(map, byStrides.moves), byStrides.isWinnable());
            }
        }
        QVERIFY2(tables > 100, qPrintable(QString::number(tables)));
    }

    void aTableSeesAJamThatNoSingleCrateShows()
    {
        // Each crate could be pushed to a plate alone, and neither is frozen: Snake cannot get behind them.
        const Board board(mapWithProps(
            "#######.H/S.......#/#########",
            "'crates': [[1,1],[3,1]], 'circuits': [{'plates': [[4,1],[6,1]], 'gates': [[7,2]]}]"));
        Estimate estimate(board, board.start.situation);
        QVERIFY(estimate.turnsLeft(board.start.situation) < never);
        while (estimate.entriesOfNextTable())
            estimate.makeNextTable(neverCancelled);
        QVERIFY(estimate.turnsLeft(board.start.situation) >= never);
    }

    void aTableThatWasCutShortProvesNothing()
    {
        const Board board(test::randomCrateRoom(2));
        Estimate estimate(board, board.start.situation);
        const int before = estimate.turnsLeft(board.start.situation);
        estimate.makeNextTable([asked = 0]() mutable { return ++asked > 2; });
        QCOMPARE(estimate.turnsLeft(board.start.situation), before);
    }

    void anAssignmentIsTheCheapestOfAll()
    {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            Assignment assignment{random.between(1, 4), random.between(4, 5), {}};
            for (auto& costs : assignment.costs)
                std::ranges::generate(costs, [&] { return random.chance(35) ? never : random.below(9); });
            std::vector<int> order(assignment.candidates);
            std::iota(order.begin(), order.end(), 0);
            int least = never;
            do {
                int total = 0;
                for (int post = 0; post < assignment.posts; ++post)
                    total += assignment.costs[post][order[post]];
                least = std::min(least, total);
            } while (std::ranges::next_permutation(order).found);
            QCOMPARE(assignment.leastCost(), least);
        }
    }

    void c4BesideASentryIsOutOfReach()
    {
        const Board board(mapOf("M...../....../S.C*.H/......", "'armor': 1, 'patrols': [[[3,1]]]"));
        QVERIFY(Estimate(board, board.start.situation).turnsLeft(board.start.situation) >= never);
    }

    void settlesHardMaps()
    {
        // With patrols, with wanderers, and with a sentry.
        const QList<QJsonObject> cases = jsonLines("hard-maps.jsonl");
        for (const QJsonObject& hard : {cases[4], cases[8], cases[15]}) {
            const Map map =
                std::get<Map>(valueOf(files::parseLevel(QJsonDocument(hard["level"].toObject()).toJson())));
            const Solution solution = solve(map);
            if (hard["kind"] == "sentry")
                QCOMPARE(solution.verdict, Verdict::Unwinnable);
            else
                QVERIFY(solution.optimal && solution.par() <= hard["bestKnown"].toInt() &&
                        wins(map, solution.moves));
        }
    }

    void seesDeadAndFrozenCratesWithoutSearching_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("pushes");
        QTest::newRow("matched") << "'crates': [[1,2],[1,1]]" << 4;
        QTest::newRow("in a corner") << "'crates': [[0,0],[1,1]]" << never;
        QTest::newRow("a spare one in a corner") << "'crates': [[0,0],[1,2],[1,1]]" << 4;
        QTest::newRow("a dog stands in") << "'crates': [[0,0],[1,1]], 'dogs': [[4,0]]" << 2;
        QTest::newRow("frozen in a square") << "'crates': [[1,1],[2,1],[1,2],[2,2]]" << never;
    }

    void seesDeadAndFrozenCratesWithoutSearching()
    {
        QFETCH(const QString, keys);
        const Board board(mapWithProps("S......H/......##/......##/......##",
                                       "'circuits': [{'plates': [[3,2],[3,1]], 'gates': [[6,3]]}], " + keys));
        QTEST(std::min(Estimate(board, board.start.situation).pushesLeft(board.start.situation), never),
              "pushes");
    }

    void anEndedMissionKeepsItsResult()
    {
        const Map map = mapOf("HS.*", "'patrols': [[[3,0]]]");
        QCOMPARE(solve(Board(map), stateAfter(map, "l")).verdict, Verdict::Winnable);
        QCOMPARE(solve(Board(map), stateAfter(map, "r")).verdict, Verdict::Unwinnable);
    }

    void namesSimpleObstacles()
    {
        using Kind = Obstacle::Kind;
        QCOMPARE(solve(mapOf("L#SH")).obstacle, (Obstacle{Kind::KeyWalledIn, {0, 0}}));
        QCOMPARE(solve(mapOf("SHL")).obstacle, (Obstacle{Kind::KeyWalledIn, {2, 0}}));
        QCOMPARE(solve(mapOf("S%CH")).obstacle, (Obstacle{Kind::ExitWalledIn, {3, 0}}));
        QCOMPARE(solve(mapOf("C#SP")).obstacle, (Obstacle{Kind::TooFewC4, {3, 0}}));
        QCOMPARE(solve(mapOf("M.SCCH")).obstacle, (Obstacle{Kind::TooFewC4, {0, 0}}));
        QCOMPARE(solve(mapOf("M.#SCCCH")).obstacle, (Obstacle{Kind::MetalGearWalledIn, {0, 0}}));
    }

    void toursSixteenKeysAndSixteenC4()
    {
        const Solution solution = solve(mapOf("SLLLLLLLLLLLLLLLL/PCCCCCCCCCCCCCCCC"));
        QVERIFY(solution.optimal);
        QCOMPARE(solution.par(), 33);
    }

    void saysUnknownWhenTheBudgetRunsOut()
    {
        const Solution solution = solve(endlessMap(), neverCancelled, Budget::Quick);
        QCOMPARE(solution.verdict, Verdict::Unknown);
        QVERIFY(solution.moves.empty() && !solution.optimal);
    }

    void aWinFoundGreedilyIsNotCalledShortest()
    {
        const Map map =
            mapOf("...C...S./.L....C../..#.#.#../.....*.../.C#.#.#../C......../.*#.#*#.H/*.M....C./...C..L..",
                  "'seed': 1");
        const Solution solution = solve(map, neverCancelled, Budget::Quick);
        QVERIFY(wins(map, solution.moves));
        QVERIFY(!solution.optimal);
    }

    void stopsSoonAfterBeingCancelled()
    {
        int asked = 0;
        QCOMPARE(solve(endlessMap(), [&] { return ++asked >= 3; }).verdict, Verdict::Unknown);
        QVERIFY(asked <= 4);
    }

    void followingHintsWinsInPar()
    {
        const Map map = mapOf("......L/...*.../S.....H/..*....", "'seed': 3");
        History history(map);
        while (history.last().situation.status == Status::Playing) {
            const Hint hint = hintAt(history, history.length()).value();
            QCOMPARE(hint.turnsBack, 0);
            QVERIFY(!history.append(hint.move));
        }
        QVERIFY(wins(map, history.moves()));
        QCOMPARE(history.length(), solve(map).par());
    }

    void aHintTakesBackTheFewestTurns()
    {
        // The third move wastes the C4 that the exit needs.
        History history(mapOf("PS.C%."));
        history.appendAll(movesOf("rrrrlrlrlrlrl"));
        for (int turn = 2; turn <= history.length(); ++turn)
            QCOMPARE(hintAt(history, turn), (Hint{turn - 2, {Direction::Left}}));
    }

    void aLostCauseHasNoHint()
    {
        History history(mapOf("S.#H"));
        history.appendAll(movesOf("rlr"));
        QVERIFY(!hintAt(history, 3));
    }
};

PUERTAS_SUITE(SolverTest)

} // namespace puertas::snake

#include "solvertest.moc"
