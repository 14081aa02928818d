#include "model/packs/campaign.h"
#include "model/jobs/steppedjob.h"
#include "model/snake/analysis/review.h"

#include "model/files/content.h"
#include "model/rules/snake/history.h"
#include "model/rules/snake/solver/solver.h"
#include "model/rules/tower/bots/simulation.h"
#include "model/rules/tower/route.h"
#include "model/snake/map.h"
#include "model/tower/tower.h"
#include "support/suite.h"

#include "model/halloween/streetreview.h"
#include "model/packs/judging.h"
#include "model/snake/analysis/pitfalls.h"
#include <QDir>

namespace puertas {

class CampaignTest : public QObject {
    Q_OBJECT

    using Piece = snake::Piece;

    static void addLevelsOf(std::initializer_list<Game> games)
    {
        QTest::addColumn<QString>("id");
        for (const Game game : games)
            for (const CampaignLevel& level : campaignOf(game))
                QTest::newRow(qPrintable(level.entry().recordName)) << level.entry().recordName;
    }

    static snake::Map missionCalled(const QString& id)
    {
        return std::get<snake::Map>(findCampaignLevel(builtInRecordKeyOf(id))->load());
    }

    static snake::Map replacing(snake::Map map, Piece piece, Piece other)
    {
        for (const Cell cell : map.pieces.find(piece))
            map.pieces.set(cell, other);
        if (piece == Piece::Guard)
            map.patrols.clear();
        return map;
    }

    static bool winsWith(const snake::Map& map, const snake::Moves& moves)
    {
        snake::History history(map);
        history.appendAll(moves);
        return history.last().situation.status == snake::Status::Won;
    }

private slots:
    void eachLevelHasARecordOfItsOwn()
    {
        QStringList names;
        for (const Game game : gameNames.values()) {
            for (const CampaignLevel& level : campaignOf(game))
                names << level.entry().recordName;
            QCOMPARE(files::serialize(Campaign::builtIn(game)->pack()),
                     test::readFile(":/levels/" + QString(gameNames[game]) + ".paquete"));
        }
        QVERIFY(!names.contains(QString()) && names.removeDuplicates() == 0);
        QVERIFY(campaignOf(Game::Snake).size() >= 86);
        QVERIFY(campaignOf(Game::Tower).size() >= 24);
        QVERIFY(!findCampaignLevel("nowhere"));
    }

    void isAnOrdinaryLevelWithALesson_data() { addLevelsOf({Game::Halloween, Game::Snake, Game::Tower}); }

    void isAnOrdinaryLevelWithALesson()
    {
        QFETCH(const QString, id);
        const CampaignLevel entry = *findCampaignLevel(builtInRecordKeyOf(id));
        QVERIFY(problemsOf(entry.entry().level()).empty());
        QCOMPARE(entry.name(), infoOf(entry.entry().level()).name);

        QVERIFY(!entry.briefing().isEmpty() && entry.briefing().size() < 100);
        QVERIFY(entry.game() == Game::Tower || !entry.tip().isEmpty());
        QVERIFY(!infoOf(entry.entry().level()).decoration.empty());
    }

    void missionCanBeWonAndItsParIsProved_data() { addLevelsOf({Game::Snake}); }

    void missionCanBeWonAndItsParIsProved()
    {
        QFETCH(const QString, id);
        const snake::Map map = missionCalled(id);
        QVERIFY(map.seed && !map.scatter.dealsAnything());
        QVERIFY(map.pieces.width() <= 15 && map.pieces.height() <= 10);
        const snake::Solution solution = solve(map);
        QVERIFY(solution.optimal);
        QVERIFY(winsWith(map, solution.moves));
    }

    void missionsHaveNoShortcutNorIdlePartAndMostNeedAPlan()
    {
        int needingAPlan = 0;
        int withSideGoal = 0;
        for (const CampaignLevel& level : campaignOf(Game::Snake)) {
            const auto map = std::get<snake::Map>(level.load());
            const snake::Solution best = solve(map);
            const snake::Review::Findings found = finished(snake::Review(map, best)).findings();
            const auto isClosed = [](const snake::Shortcut& shortcut) {
                return shortcut.solution.verdict == Verdict::Unwinnable;
            };
            QVERIFY2(!found.shortcuts.empty() && std::ranges::all_of(found.shortcuts, isClosed),
                     qPrintable(level.name()));
            QVERIFY2(found.count(snake::Role::Idle) + found.count(snake::Role::Unsettled) == 0,
                     qPrintable(level.name()));
            QVERIFY2(!found.sideGoal || found.sideGoal->isWinnable(), qPrintable(level.name()));
            needingAPlan += findPitfalls(snake::Board(map), best.moves).needsPlan();
            withSideGoal += found.sideGoal.has_value();
        }
        QVERIFY(needingAPlan >= 40 && withSideGoal >= 4);
    }

    void theFirstTenMissionsHaveNoWanderer()
    {
        for (int index = 0; index < 10; ++index) {
            const auto map = std::get<snake::Map>(campaignOf(Game::Snake)[index].load());
            QCOMPARE(std::ssize(map.patrols), map.pieces.count(Piece::Guard));
        }
    }

    void eachCampaignBeginsLowRisesThroughEachChapterAndSpreadsOverTheScale()
    {
        for (const Game game : gameNames.values()) {
            std::vector<int> scores;
            for (const CampaignLevel& level : campaignOf(game))
                scores.push_back(packs::difficultyOf(level.load(), packs::judge(level.load())).score());
            QVERIFY2(scores.front() <= 20, gameNames[game]);
            // A chapter's first level is the one that shows its piece. Towers go in the order of their
            // rivals.
            for (std::array<int, 2> highest{}; const CampaignLevel& level : campaignOf(game)) {
                int& before = highest[level.entry().isOptional];
                QVERIFY2(game == Game::Tower || level.beginsChapter() || scores[level.index] >= before,
                         qPrintable(level.name()));
                before = scores[level.index];
                if (level.beginsChapter())
                    highest = {};
            }
            std::set<int> fifths;
            for (const int score : scores)
                fifths.insert(score / 20);
            QVERIFY2(fifths.size() >= 4, gameNames[game]);
        }
    }

    void missionNeedsItsIdea_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<Piece>("piece");
        QTest::addColumn<Piece>("harmless");
        const auto idea = [](Piece piece, Piece harmless, std::initializer_list<const char*> ids) {
            for (const char* id : ids)
                QTest::addRow("%s without %c", id, char(piece)) << id << piece << harmless;
        };
        idea(Piece::Guard, Piece::Floor,
             {"centinela", "cruce", "estatuas", "escondite", "calesita", "damero", "oidos", "ruido",
              "engranajes", "final"});
        idea(Piece::Key, Piece::Floor, {"llave", "encrucijada", "final"});
        idea(Piece::CrackedWall, Piece::Floor, {"boquete", "cadena", "encrucijada", "final"});
        idea(Piece::ReinforcedExit, Piece::Exit, {"blindada", "final"});
        idea(Piece::MetalGear, Piece::Floor, {"sabueso", "ratonera", "duelo", "final"});
    }

    /// Without the piece that it is about, a mission has a shorter win, and that one fails in the real thing.
    void missionNeedsItsIdea()
    {
        QFETCH(const QString, id);
        QFETCH(const Piece, piece);
        QFETCH(const Piece, harmless);
        const snake::Map map = missionCalled(id);
        const snake::Solution naive = solve(replacing(map, piece, harmless));
        QVERIFY(naive.isWinnable());
        QVERIFY(naive.par() < solve(map).par());
        QVERIFY(!winsWith(map, naive.moves));
    }

    void theChequeredGuardsAreAllAnEvenNumberOfStepsAway()
    {
        const snake::State start = snake::Board(missionCalled("damero")).start;
        QVERIFY(!start.guards.empty());
        for (const snake::GuardState& guard : start.guards)
            QCOMPARE(stepsBetween(guard.cell, start.situation.snake) % 2, 0);
    }

    void theMousetrapIsLostWithoutItsWall()
    {
        snake::Map map = missionCalled("ratonera");
        const Cell belowMetalGear = map.pieces.find(Piece::MetalGear).front() - Cell{0, 2};
        QCOMPARE(map.pieces[belowMetalGear], Piece::Wall);
        map.pieces.set(belowMetalGear, Piece::Floor);
        QCOMPARE(solve(map).verdict, Verdict::Unwinnable);
    }

    void theSlideIsFastestBySkippingFloors()
    {
        const auto tower = std::get<tower::Tower>(findCampaignLevel(builtInRecordKeyOf("tobogan"))->load());
        for (const tower::Player player : tower::bothPlayers)
            QVERIFY(fastestRoute(tower, player).doors.size() < tower.floors.size());
    }

    void towerCanBeWonAndIsFair_data() { addLevelsOf({Game::Tower}); }

    void towerCanBeWonAndIsFair()
    {
        QFETCH(const QString, id);
        const auto tower = std::get<tower::Tower>(findCampaignLevel(builtInRecordKeyOf(id))->load());
        QVERIFY(tower.rules.rival);
        const tower::RaceTally tally = tallyRaces(tower, 1000);
        for (const tower::Player player : tower::bothPlayers) {
            QVERIFY(tower.door(fastestRoute(tower, player).doors.back()).gold);
            QVERIFY2(tally.wins[player] >= 450 && tally.wins[player] <= 550,
                     qPrintable(QString::number(tally.wins[player])));
        }
    }

    void streetsAreProvedAndMostDefeatGreed()
    {
        int defeatingGreed = 0;
        int needingRolo = 0;
        for (const CampaignLevel& level : campaignOf(Game::Halloween)) {
            const auto found =
                finished(halloween::StreetReview(std::get<halloween::Street>(level.load()))).findings();
            QVERIFY2(found.best->isProved && found.best->candy > 0 && found.idleRooms.empty(),
                     qPrintable(level.name()));
            defeatingGreed += found.greedyPercent() < 90;
            needingRolo += found.needsRolo() == true;
        }
        QVERIFY(campaignOf(Game::Halloween).size() >= 30 && defeatingGreed >= 15 && needingRolo >= 5);
    }
};

PUERTAS_SUITE(CampaignTest)

} // namespace puertas

#include "campaigntest.moc"
