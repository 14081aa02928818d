#include "app/games/snake/missionview.h"
#include "app/games/snake/propitems.h"
#include "app/scene/prizerow.h"
#include "model/files/content.h"
#include "resources/drawing/mapgeometry.h"
#include "support/appdriver.h"
#include "support/randommaps.h"
#include "support/suite.h"

#include <QSignalSpy>

namespace puertas::test {

class StagingTest : public QObject {
    Q_OBJECT

    /// A mission on show, and the sounds that it has made.
    struct Show {
        explicit Show(const snake::Map& map) : mission(map)
        {
            connect(&view, &GameView::sounded, [this](Sound sound) { sounds << soundNames[sound]; });
            connect(&view, &GameView::turnTold, [this](const Text& line) { news = line(); });
        }

        void play(const QString& letters)
        {
            for (const QChar letter : letters)
                mission.play(*snake::moveSpelt(letter.toLatin1()));
        }

        template <typename Item>
        Item& item(const QString& name)
        {
            const QList<QGraphicsItem*> items = view.scene().items();
            return dynamic_cast<Item&>(**std::ranges::find_if(items, [&](QGraphicsItem* each) {
                return each->toGraphicsObject() && each->toGraphicsObject()->objectName() == name;
            }));
        }

        snake::Mission mission;
        snake::MissionView view{mission, verbatim({}), {.hasPanels = false}};
        QStringList sounds;
        QString news;
    };

    static snake::Map duel()
    {
        auto map = std::get<snake::Map>(*files::parseLevel("....SC....MH"));
        map.armor = 1;
        map.seed = 1;
        return map;
    }

private slots:
    void cleanup() { Tween::setLength(100); }

    void metalGearFallsAfterItsStepAndLeavesAWreck()
    {
        Show show(duel());
        const auto& metalGear = show.item<ActorItem>("metalGear");
        show.play("rLlll");
        QCOMPARE(show.mission.metalGear()->armor(), 0);

        QCOMPARE(metalGear.picture(), "metalgear+side.png");
        QVERIFY(!show.sounds.contains("blast"));
        QTRY_COMPARE(metalGear.picture(), "metalgear+hit.png");
        QCOMPARE(show.sounds.last(), "blast");
        QVERIFY(show.news.startsWith("¡Cayó Metal Gear!"));
        QTRY_COMPARE(metalGear.picture(), "metalgear-wreck.png");
        QCOMPARE(snake::cellAt(metalGear.pos()), (Cell{5, 0}));
    }

    void aSeekDuringTheShowLeavesEveryoneInPlace()
    {
        Show show(duel());
        show.play("rLl");
        show.mission.seek(0);
        QTest::qWait(2 * snake::stepTime); // No step is left to take it elsewhere.
        QCOMPARE(snake::cellAt(show.item<ActorItem>("metalGear").pos()), (Cell{10, 0}));
    }

    void withAnimationsOffTheResultStillComesLast()
    {
        Tween::setLength(0);
        auto map = std::get<snake::Map>(sentryMap());
        map.pieces.set({1, 0}, snake::Piece::Key);
        Show show(map);
        show.play("ddr");
        QCOMPARE(show.item<ActorItem>("snake").picture(), "snake+caught.png");
    }

    void aWreckIsInPlaceAfterASeek()
    {
        snake::Mission played(duel());
        for (const char letter : std::string_view("rLllll"))
            played.play(*snake::moveSpelt(letter));
        snake::Mission resumed(duel(), played.history());
        resumed.seek(6);
        QCOMPARE(resumed.metalGear()->position(), (Cell{5, 0}));
    }

    void aCrateLandsAndThenItsWireLights()
    {
        auto map = std::get<snake::Map>(*files::parseLevel("S...\n...H"));
        map.props.crates = {{1, 1}};
        map.props.circuits = {{{{2, 1}}, {{2, 0}}}};
        Show show(map);
        show.play("r");
        QCOMPARE(show.sounds, (QStringList{"step", "push"}));
        QVERIFY(!show.item<snake::WireItem>("wire").isLit());
        QTRY_COMPARE(show.sounds, (QStringList{"step", "push", "plate", "gate"}));
        QVERIFY(show.item<snake::WireItem>("wire").isLit());
    }

    void aWinIsTracedUntilItIsUndone()
    {
        Tween::setLength(0);
        Show show(std::get<snake::Map>(*files::parseLevel("S..H")));
        show.play("rrr");
        QCOMPARE(show.item<TraceItem>("trace").lines().at(0).size(), 4);
        QCOMPARE(show.item<ActorItem>("snake").opacity(), 0);
        show.mission.undo();
        QVERIFY(show.item<TraceItem>("trace").lines().empty());
        QCOMPARE(show.item<ActorItem>("snake").opacity(), 1);
        QCOMPARE(show.item<ActorItem>("snake").facing(), Direction::Left);
    }

    /// However fast the moves come, every sound is heard, and all ends up where the rules have it.
    void hurryingTheShowLosesNothing()
    {
        for (Seed seed = 0; seed < 20; ++seed) {
            Random random(seed);
            const snake::Map map = randomMapWithProps(seed);
            Show hurried(map);
            Show still(map);
            for (int turn = 0; turn < 30; ++turn) {
                const snake::Move move = random.pick(snake::allMoves);
                const bool undoes = random.chance(20);
                for (Show* show : {&hurried, &still}) {
                    Tween::setLength(show == &still ? 0 : 100);
                    undoes ? show->mission.undo() : show->mission.play(move);
                }
            }
            for (Show* show : {&hurried, &still}) {
                show->mission.seek(show->mission.state().turn);
                show->sounds.sort();
            }
            QCOMPARE(hurried.sounds, still.sounds);
            QCOMPARE(snake::cellAt(still.item<ActorItem>("snake").pos()), still.mission.snake().position());
        }
    }

    void prizesLandOneByOneOrAllAtOnce()
    {
        PrizeRow row({"star.png", "star.png", "star-empty.png"});
        const QSignalSpy landings(&row, &PrizeRow::landed);
        row.land();
        QCOMPARE(landings.size(), 0);
        QTRY_VERIFY(!landings.isEmpty());

        Tween::setLength(0);
        const qsizetype before = landings.size();
        row.setPrizes({"star.png", "star.png", "star.png", "medal.png"});
        QCOMPARE(landings.size(), before + 1);
    }
};

PUERTAS_SUITE(StagingTest)

} // namespace puertas::test

#include "stagingtest.moc"
