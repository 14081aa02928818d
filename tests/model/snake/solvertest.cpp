#include "model/snake/patrol.h"
#include "model/snake/solver/hint.h"
#include "playing.h"

#include <deque>
#include <unordered_set>

namespace puertas::snake {

class SolverTest : public QObject {
    Q_OBJECT

    static std::string keyOf(const State& state, bool turnMatters)
    {
        const Situation& s = state.situation;
        std::string key = std::to_string(turnMatters ? state.turn : 0);
        const auto add = [&](qint64 number) { key += ' ' + std::to_string(number); };
        for (const Cell cell : {s.snake, s.metalGear.value_or(Cell{-1, 0}), s.charge.value_or(Cell{-1, 0})})
            add(cell.x * 1000 + cell.y);
        for (const quint32 number :
             {s.keysLeft.bits(), s.c4Left.bits(), s.cracksLeft.bits(), quint32(s.c4), quint32(s.armor)})
            add(number);
        for (const GuardState& guard : state.guards)
            add((guard.lastCorner * 1000 + guard.cell.x) * 1000 + guard.cell.y);
        return key;
    }

    /// The verdict and par by plain breadth-first search, which knows only how to play a turn.
    static std::pair<Verdict, int> plainSearch(const Board& board, const State& from)
    {
        std::deque<State> queue{from};
        std::unordered_set<std::string> seen;
        for (; !queue.empty(); queue.pop_front()) {
            if (seen.size() > 2500)
                return {Verdict::Unknown, 0};
            for (const Move move : movesOf("urdlURDL")) {
                State next = queue.front();
                if (playTurnQuietly(board, next, move) || next.situation.status == Status::Captured)
                    continue;
                if (next.situation.status == Status::Won)
                    return {Verdict::Winnable, next.turn - from.turn};
                if (seen.insert(keyOf(next, board.hasWanderers())).second)
                    queue.push_back(next);
            }
        }
        return {Verdict::Unwinnable, 0};
    }

    /// It may have errors.
    static Map randomMap(Seed seed)
    {
        Random random(seed);
        Map map;
        map.seed = seed;
        map.armor = random.between(1, 2);
        map.pieces = Grid(random.between(4, 7), random.between(4, 6), Piece::Floor);
        std::vector<Cell> free = map.pieces.find(Piece::Floor);
        const auto scatter = [&](Piece piece, int count) {
            for (; count > 0 && !free.empty(); --count)
                map.pieces.set(random.take(free), piece);
        };
        scatter(Piece::Snake, 1);
        scatter(random.chance(30) ? Piece::ReinforcedExit : Piece::Exit, 1);
        scatter(Piece::MetalGear, random.chance(40));
        scatter(Piece::Guard, random.below(3));
        scatter(Piece::Key, random.below(3));
        scatter(Piece::C4, random.below(4));
        scatter(Piece::CrackedWall, random.below(4));
        scatter(Piece::Wall, random.below(6));
        for (const Cell guard : map.pieces.find(Piece::Guard)) {
            const Patrol patrol{guard, {random.below(map.pieces.width()), guard.y}};
            if (random.chance(70))
                map.patrols.push_back(firstObstacle(patrol, map.pieces) ? Patrol{guard} : patrol);
        }
        return map;
    }

    /// A wanderer makes every turn a new state, and the sentry bars the exit in all of them.
    static Map endlessMap() { return mapOf("S...*.H/#######/.*.....", "'patrols': [[[4,2]]]"); }

private slots:
    void agreesWithTheExhaustiveCases_data()
    {
        QTest::addColumn<QJsonObject>("expected");
        int line = 0;
        for (const QJsonObject& object : jsonLines("snake-maps.jsonl"))
            QTest::addRow("line %d", ++line) << object;
        QCOMPARE(line, 36);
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
        for (Seed seed = 0; seed < 700; ++seed) {
            const Map map = randomMap(seed);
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

            const Solution solution = solve(history.board(), history.last());
            QVERIFY2(solution.verdict == verdict && solution.par() == par, files::serialize(map));
            history.appendAll(solution.moves);
            QCOMPARE(wins(map, history.moves()), solution.isWinnable());
            ++compared[verdict];
            duelsWon += solution.isWinnable() && map.pieces.count(Piece::MetalGear) > 0;
        }
        QVERIFY(compared[Verdict::Winnable] > 100 && compared[Verdict::Unwinnable] > 50 && duelsWon > 10);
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
