#include "../fixtures.h"
#include "model/files/jsontext.h"
#include "model/rules/snake/solver/solver.h"
#include "model/snake/map.h"
#include "model/tower/generator.h"

namespace puertas::files {

class JsonTest : public QObject {
    Q_OBJECT

    static QJsonObject objectOf(const QByteArray& text) { return QJsonDocument::fromJson(text).object(); }

    static QString playableTower(const QString& item = "slow")
    {
        return towerJson("'floors': [{'width': 3, 'doors': [{'x': 0, 'to': [2,1], 'item': '" + item +
                         "'}]}, {'width': 3, 'doors': [{'x': 0, 'gold': true}]}]");
    }

private slots:
    void optionalKeysHaveDefaults()
    {
        const snake::Map map = mapOf("S./.H");
        QCOMPARE(map.pieces.find(snake::Piece::Snake).front(), (Cell{0, 1}));
        QCOMPARE(map.armor, 3);
        QVERIFY(!map.seed && map.patrols.empty() && !map.scatter.dealsAnything());
        QCOMPARE(towerOf("'floors': []").difficulty, 1);
    }

    void everyKeySurvivesASave_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("map") << mapJson(
            "'name': '<b>x</b> %1 ../ñ\\n\\\\', 'author': '🎃', 'seed': 4294967295, 'rows': ['.#%HP', 'S*MLC'],"
            "'patrols': [[[1,0],[-4,900]], []], 'armor': 16, 'notes': {'a': [1.5, null, 9007199254740993]},"
            "'scatter': {'snake': true, 'keys': 1, 'c4': 2, 'exit': 'P', 'guards': 'auto', 'metalGear': true, 'dogs': 2}");
        QTest::newRow("tower") << towerJson(
            "'name': 'a,\\n b', 'difficulty': 3, 'start': [-1, 4], 'wind': null, 'floors': ["
            "{'width': 9, 'tint': 'red', 'doors': [{'x': 1, 'to': [7,0], 'item': 'random', 'creaks': true}, {'x': 2, 'item': 'freeze', 'gold': true}]},"
            "{'width': 1, 'doors': []}]");
    }

    void everyKeySurvivesASave()
    {
        QFETCH(const QString, text);
        const Level draft = valueOf(parseLevel(text));
        QVERIFY(hasErrors(problemsOf(draft)));
        const QByteArray saved = serialize(draft);
        QCOMPARE(objectOf(saved), objectOf(text.toUtf8()));
        QCOMPARE(serialize(valueOf(parseLevel(saved))), saved);
        QCOMPARE(objectOf(joinLines(saved)), objectOf(saved));
        QVERIFY(!joinLines(saved).contains('\n'));
    }

    void aWrongValueIsNamedWithTheAllowedOnesAndKept_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("complaint");
        const auto row = [](const QString& text, const QString& complaint) {
            QTest::newRow(qPrintable(complaint)) << text << json(complaint);
        };
        const auto map = [](const QString& keys) { return mapJson("'rows': ['S..H'], " + keys); };
        const auto tower = [](const QString& keys) {
            return towerJson("'difficulty': 1, 'floors': [], " + keys);
        };
        row(test::readFile(test::dataPath("faults/wrong-side-goal.mapa")),
            "«sideGoal» vale 'noducts', y solo admite no-blast, no-push, no-duct, no-locker, no-gate.");
        row(map("'scenery': 3"), "«scenery» vale 3, y solo admite base, depot");
        row(map("'intent': {'mood': 1}"), "«intent» vale {'mood':1}, y solo admite {'mustUse'");
        row(map("'briefing': ['a']"), "«briefing» vale ['a'], y solo admite '…'");
        row(map("'tip': '" + QString(401, 'x') + "'"), "xx…, y solo admite '…' (≤ 400)");
        row(map("'dogs': 'two', 'crates': [[1,0]]"), "«dogs» vale 'two', y solo admite [[x,y], …]");
        row(tower("'rules': 'none'"), "«rules» vale 'none', y solo admite {'startingItems'");
        row(tower("'rules': {'bestOf': 2, 'clues': false}"), "«bestOf» vale 2, y solo admite 1, 3, 5.");
        row(tower("'rules': {'rival': '%3'}"), "«rival» vale '%3', y solo admite person, easy");
        row(streetJson("R.T.../......", "", "'steps': 9, 'wardrobes': [], 'tip': 7"), "«tip» vale 7");
    }

    void aWrongValueIsNamedWithTheAllowedOnesAndKept()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, complaint);
        const Level level = valueOf(parseLevel(text));
        const Problem problem = problemsOf(level).back();
        QVERIFY(problem.code == ProblemCode::WrongValue && !problem.isError());
        VERIFY_CONTAINS(describe(problem), complaint);
        QCOMPARE(objectOf(serialize(level)), objectOf(text.toUtf8()));
    }

    void aRightValueTakesAWrongOnesPlace()
    {
        snake::Map map = mapOf("SH", "'briefing': ['old']");
        VERIFY_CONTAINS(describe(problemsOf(map).at(0)), "hasta que le des otro");
        map.info.briefing = "Hola";
        QCOMPARE(problemCodes(map), "");
        QCOMPARE(serialize(map), serialize(mapOf("SH", "'briefing': 'Hola'")));
    }

    void propsCountWhateverTheVersion()
    {
        const Level level =
            valueOf(parseLevel(test::readFile(test::dataPath("faults/crates-in-version-1.mapa"))));
        QCOMPARE(problemCodes(level), "");
        QCOMPARE(solve(std::get<snake::Map>(level)).verdict, Verdict::Unwinnable);
    }

    void aPackKeepsALevelsOwnRecordName()
    {
        Pack pack;
        pack.entries.emplace_back(valueOf(parseLevel(mapJson("'rows': ['SH'], 'recordName': 5"))));
        QCOMPARE(std::get<Pack>(valueOf(parse(serialize(pack)))), pack);
    }

    void aListIsNoFileOfOurs()
    {
        VERIFY_CONTAINS(parse('[' + mapJson("'rows': ['SH']") + ']').failure().message,
                        "empieza con una llave");
    }

    void aSoloRaceHasNoSecondPlayer()
    {
        const tower::Tower tower = std::get<tower::Tower>(valueOf(parseLevel(playableTower())));
        tower::Recording race{{tower, {}}, 9, {{1, tower::Luigi, tower::Action::Enter}}};
        QVERIFY(parse(serialize(Replay(race))));
        race.setup.isSolo = true;
        VERIFY_CONTAINS(parse(serialize(Replay(race))).failure().message, "inputs");
    }

    void propsAreNamedInTheProblemsThatTheyCause()
    {
        snake::Map watched = mapOf("#....S/.....H");
        watched.props.cameras = {{{0, 1}, {Direction::Right}}};
        VERIFY_CONTAINS(describe(problemsOf(watched).at(0)), "cámara");

        snake::Map blocked = mapOf("*..../....S/H....");
        blocked.patrols = {{{0, 2}, {2, 2}}};
        blocked.props.lockers = {{1, 2}};
        VERIFY_CONTAINS(describe(problemsOf(blocked).at(0)), "casillero");
    }

    void unknownKeysAreWarningsThatNameThem()
    {
        const Problems expected{{ProblemCode::UnknownKey, DoorRef{0, 0}, "c"},
                                {ProblemCode::UnknownKey, FloorRef{0}, "b"},
                                {ProblemCode::UnknownKey, {}, "a"}};
        QCOMPARE(problemsOf(towerOf(
                     "'a': 1, 'floors': [{'width': 3, 'b': 1, 'doors': [{'x': 0, 'to': [2,1], 'c': 1}]},"
                     "{'width': 3, 'doors': [{'x': 0, 'gold': true}]}]")),
                 expected);
        QVERIFY(!hasErrors(expected));
    }

    void doorsAreNumberedFromTheLeftHoweverTyped()
    {
        QCOMPARE(towerOf("'floors': [{'width': 9, 'doors': [{'x': 5}, {'x': 1}]}]").door({0, 0}).x, 1);
    }

    void generatedTowersReadBack()
    {
        for (int difficulty = 1; difficulty <= 3; ++difficulty) {
            const Level level = tower::generateTower(difficulty, 5);
            QCOMPARE(valueOf(parseLevel(serialize(level))), level);
        }
    }

    void raceInputsAreSortedByTick()
    {
        const Content content =
            valueOf(parse(replayJson("'game': 'tower', 'ticks': 9, 'level': " + playableTower() +
                                     ", 'inputs': [[5,2,'left'], [5,2,'stop'], [1,1,'item']]")));
        const std::vector<tower::Input> expected{{1, tower::Mario, tower::Action::UseItem},
                                                 {5, tower::Luigi, tower::Action::Left},
                                                 {5, tower::Luigi, tower::Action::Stop}};
        QCOMPARE(std::get<tower::Recording>(std::get<Replay>(content)).inputs, expected);
    }

    void refusalsNameThePlace_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("place");
        const auto row = [](const char* name, const QString& text, const char* place) {
            QTest::newRow(name) << text << place;
        };
        const auto map = [](const QString& key) { return mapJson("'rows': ['SH'], " + key); };
        const auto door = [](const QString& keys) {
            return towerJson("'floors': [{'width': 9, 'doors': [{" + keys + "}]}]");
        };
        const auto mission = [](const QString& level, const QString& inputs) {
            return replayJson("'game': 'snake', 'level': " + level + ", 'inputs': " + inputs);
        };
        const auto race = [](const QString& level, const QString& keys) {
            return replayJson("'game': 'tower', 'ticks': 1, 'level': " + level + ", " + keys);
        };

        row("syntax", json("{\n'a': 1,\n'b': tru\n}"), "Línea 3");
        row("syntax with CR", json("{\r'á': 1,\r'b': ?\r}"), "Línea 3");
        row("cut short", json("{\r\n'a': [1,"), "Línea 2");
        row("deep nesting", json("{'a': ") + QString(5000, '['), "Línea 1");
        row("no format", "{}", "«format»");
        row("other format", json("{'format': 'tiled'}"), "puertas-tower");
        row("no version", json("{'format': 'puertas-map'}"), "«version»");
        for (const char* format : {"map", "tower", "replay"})
            row(format, json("{'format': 'puertas-%1', 'version': 4}").arg(format), "Actualizá");
        row("no rows", mapJson("'seed': 1"), "«rows»");
        row("no cells", mapJson("'rows': ['']"), "«rows»");
        row("ragged", mapJson("'rows': ['SH', '.']"), "«rows[1]»");
        row("symbol", mapJson("'rows': ['S?', '.H']"), "(1,1)");
        row("negative seed", map("'seed': -1"), "«seed»");
        row("huge seed", map("'seed': 4294967296"), "«seed»");
        row("fraction", map("'armor': 1.5"), "«armor»");
        row("quoted number", map("'armor': '3'"), "«armor»");
        row("name", map("'name': 3"), "«name»");
        row("corner", map("'patrols': [[[1]]]"), "«patrols[0][0]»");
        row("scatter", map("'scatter': []"), "«scatter»");
        row("scatter exit", map("'scatter': {'exit': 'S'}"), "«scatter.exit»");
        row("scatter flag", map("'scatter': {'snake': 1}"), "«scatter.snake»");
        row("scatter guards", map("'scatter': {'guards': 'many'}"), "«scatter.guards»");
        row("no floors", towerJson("'name': ''"), "«floors»");
        row("difficulty", towerJson("'floors': [], 'difficulty': 4"), "«difficulty»");
        row("start", towerJson("'floors': [], 'start': [1]"), "«start»");
        row("no x", door(""), "«floors[0].doors[0].x»");
        row("link", door("'x': 1, 'to': 2"), "doors[0].to»");
        row("item", door("'x': 1, 'item': 'star'"),
            "doors[0].item»: Vale \"star\". Tiene que ser uno de estos valores: slow");
        row("game", replayJson("'game': 'chess'"), "«game»");
        row("night input", replayJson("'game': 'halloween', 'inputs': ['up', 'jump']"), "«inputs[1]»");
        row("move", mission(map("'seed': 1"), "'rx'"), "jugada 2");
        row("draft replayed", mission(mapJson("'rows': ['S.']"), "''"), "Falta la salida");
        row("undealt map", mission(mapJson("'rows': ['S.H'], 'scatter': {'keys': 1}"), "''"), "repartido");
        row("wrong level", mission(playableTower(), "''"), "«level.format»");
        row("undealt tower", race(playableTower("random"), "'inputs': []"), "repartido");
        row("tick 0", race(playableTower(), "'inputs': [[0,1,'left']]"), "«inputs[0][0]»");
        row("player 3", race(playableTower(), "'inputs': [[1,3,'left']]"), "«inputs[0][1]»");
        row("starting item", race(playableTower(), "'inputs': [], 'items': [[], ['random']]"),
            "«items[1][0]»");
    }

    void refusalsNameThePlace()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, place);
        VERIFY_CONTAINS(complaintAbout(text), place);
    }
};

PUERTAS_SUITE(JsonTest)

} // namespace puertas::files

#include "jsontest.moc"
