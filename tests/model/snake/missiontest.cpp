#include "model/snake/mission.h"
#include "model/rules/snake/stars.h"
#include "model/snake/classics.h"
#include "model/snake/map.h"
#include "playing.h"

namespace puertas::snake {

class MissionTest : public QObject {
    Q_OBJECT

    static void play(Mission& mission, const QString& moves)
    {
        for (const Move move : movesOf(moves))
            mission.play(move);
    }

    static QString eventsOf(const Map& map, const QString& moves)
    {
        Mission mission(map);
        QStringList events;
        const auto note = [&](const QString& what, Cell cell) {
            events << what + '@' + QString::number(cell.x);
        };
        connect(&mission, &Mission::refused, [&](Refusal why, Cell cell) { note(refusalNames[why], cell); });
        connect(&mission, &Mission::pickedUp,
                [&](Piece piece, Cell cell) { note(displayName(piece), cell); });
        connect(&mission, &Mission::planted, [&](Cell cell) { note("plant", cell); });
        connect(&mission, &Mission::blasted, [&](Cell cell) { note("blast", cell); });
        connect(&mission, &Mission::metalGearHit, [&] { note("blast", mission.metalGear()->position()); });
        connect(&mission, &Mission::ended, [&](Status status) { events << statusNames[status]; });
        play(mission, moves);
        return events.join(' ');
    }

private slots:
    void announcesWhatHappens()
    {
        QCOMPARE(eventsOf(mapOf("SLCC%P"), "lrrrrrr"), "edge@-1 Llave@1 C4@2 C4@3 blast@4 blast@5 won");
        QCOMPARE(eventsOf(mapOf("SC.#MH"), "rRl"), "C4@1 plant@1 C4@1");
        QCOMPARE(eventsOf(mapOf("M.SC..H", "'armor': 1"), "rRrr"), "C4@3 plant@3 blast@3 won");
        QCOMPARE(eventsOf(mapOf("S..MH"), "rl"), "captured");
    }

    void charactersFollowTheState()
    {
        Mission mission(mapOf("M.SC...H", "'armor': 1"));
        const QSignalSpy steps(&mission.snake(), &Character::stepped);
        const QSignalSpy jumps(&mission.snake(), &Character::jumped);
        const QSignalSpy armor(mission.metalGear(), &MetalGear::armorChanged);
        play(mission, "rRr");
        QCOMPARE(steps.size(), 3);
        QCOMPARE(mission.snake().position(), (Cell{5, 0}));
        mission.seek(0);
        QCOMPARE(jumps.size(), 1);
        QCOMPARE(mission.metalGear()->position(), (Cell{0, 0}));
        QCOMPARE(QList<QVariantList>(armor), (QList<QVariantList>{{0}, {1}}));
    }

    void aCharacterHasFourMoves()
    {
        Snake snake({1, 1});
        snake.moveUp();
        snake.moveRight();
        QCOMPARE(snake.position(), (Cell{2, 2}));
        snake.moveDown();
        QCOMPARE(snake.position(), (Cell{2, 1}));
        snake.moveLeft();
        QCOMPARE(snake.position(), (Cell{1, 1}));
    }

    void guardsAndDangerMarksTellTheTruth()
    {
        Map field = openField(8, 8);
        for (Seed seed = 0; seed < 60; ++seed) {
            field.scatter.metalGear = seed % 2 == 0;
            Mission mission(valueOf(deal(field, seed)));
            for (Random random(seed); mission.status() == Status::Playing && mission.state().turn < 40;) {
                std::vector<Cell> promised;
                for (const auto& guard : mission.guards())
                    promised.push_back(guard->nextStep() ? guard->position().toward(*guard->nextStep())
                                                         : guard->position());
                const std::vector<Cell> marked = mission.dangerousCells();
                const int turn = mission.state().turn;
                mission.play({random.pick(allDirections)});
                if (mission.state().turn == turn)
                    continue;
                QCOMPARE(std::ranges::count(marked, mission.snake().position()) == 1,
                         mission.status() == Status::Captured);
                for (std::size_t i = 0; i < promised.size() && mission.status() == Status::Playing; ++i)
                    QCOMPARE(mission.guards()[i]->position(), promised[i]);
            }
        }
    }

    void aBlownWallIsMarkedLikeFloor()
    {
        Mission mission(mapOf("SC%......*H", "'patrols': [[[9,0],[3,0]]]"));
        play(mission, "rrlll");
        play(mission, "rl");
        QCOMPARE(mission.guards()[0]->position(), (Cell{3, 0}));
        QCOMPARE(mission.dangerousCells(), (std::vector<Cell>{{2, 0}, {3, 0}, {4, 0}, {5, 0}}));
    }

    void aCaptureCanBeUndoneAndRedone()
    {
        Mission mission(mapOf("SL.*H", "'patrols': [[[3,0]]]"));
        QVERIFY(!mission.canUndo() && !mission.canRedo());
        play(mission, "rr");
        const QSignalSpy ended(&mission, &Mission::ended);
        mission.undo();
        QCOMPARE(mission.status(), Status::Playing);
        QCOMPARE(mission.keysCarried(), 1);
        QCOMPARE(toText(mission.recording().moves), "r");
        mission.redo();
        QCOMPARE(mission.status(), Status::Captured);
        QCOMPARE(ended.size(), 1);
        mission.seek(-5);
        QCOMPARE(mission.keysCarried(), 0);
    }

    void onlyAPlayedMoveDropsTheUndoneOnes()
    {
        Mission mission(mapOf("S..H"));
        play(mission, "rr");
        mission.undo();
        play(mission, "u");
        QVERIFY(mission.canRedo());
        play(mission, "l");
        QVERIFY(!mission.canRedo());
        QCOMPARE(toText(mission.recording().moves), "rl");
    }

    void undoGoesAllTheWayBackThroughALongGame()
    {
        Mission mission(mapOf("S.#H/####/.*../..*.", "'seed': 5"));
        std::vector<State> states{mission.state()};
        for (int turn = 0; turn < 200; ++turn) {
            play(mission, turn % 2 == 0 ? "r" : "l");
            states.push_back(mission.state());
        }
        for (const int branch : {129, 128, 127, 64, 63}) {
            mission.seek(branch);
            play(mission, branch % 2 == 0 ? "rl" : "lr");
            QCOMPARE(mission.history().length(), branch + 2);
            for (; mission.canUndo(); mission.undo())
                QCOMPARE(mission.state(), states[mission.state().turn]);
        }
    }

    void aHistorysMovesWaitToBeRedone()
    {
        const Recording recording{mapOf("S.H"), movesOf("urrll")};
        QCOMPARE(History(recording, [] { return true; }).length(), 0);
        Mission mission(recording.map, History(recording));
        QCOMPARE(mission.state().turn, 0);
        mission.seek(99);
        QCOMPARE(toText(mission.recording().moves), "rr");
        QCOMPARE(mission.status(), Status::Won);
    }

    void starsAtTheirBoundaries()
    {
        QCOMPARE(starsFor(19, 10, false), 3);
        QCOMPARE(starsFor(20, 10, false), 2);
        QCOMPARE(starsFor(20, 11, false), 3);
        QCOMPARE(starsFor(21, 11, false), 2);
        QCOMPARE(starsFor(10, 10, true), 2);
        QCOMPARE(starsFor(30, 10, true), 2);
        QCOMPARE(starsFor(31, 10, false), 1);
    }
};

PUERTAS_SUITE(MissionTest)

} // namespace puertas::snake

#include "missiontest.moc"
