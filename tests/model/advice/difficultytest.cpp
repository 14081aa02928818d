#include "model/packs/judging.h"
#include "model/snake/analysis/demands.h"
#include "model/tower/generator.h"
#include "tests/model/snake/playing.h"

#include <cmath>

namespace puertas::snake {

class DifficultyTest : public QObject {
    Q_OBJECT

    static int scoreOf(const Level& level) { return packs::difficultyOf(level, packs::judge(level)).score(); }
    static Demands demandsIn(const Map& map) { return demandsOf(Board(map), solve(map).moves); }

private slots:
    void strainGrowsByItsWeightWithEachDoubling()
    {
        for (const int amount : {0, 1, 3, 10, 999, 1'000'000})
            QVERIFY(std::abs(strainOf(500, amount, 3) - 500 * std::log2(1 + amount / 3.0)) < 1.5);
    }

    void theScoreRisesFrom0To100AndNamesItsTwoMainCauses()
    {
        const auto cause = [](int strain) {
            return Difficulty::Cause{strain, [strain] { return QString::number(strain); }};
        };
        int last = 0;
        for (int strain = 0; strain < 7000; strain += 10)
            QVERIFY(std::exchange(last, Difficulty{{cause(strain)}}.score()) <=
                    Difficulty{{cause(strain)}}.score());
        QCOMPARE(last, 100);
        QCOMPARE((Difficulty{{cause(5), cause(70), cause(9)}}.reasons()), (QStringList{"70", "9"}));
        QCOMPARE(Difficulty{{cause(0)}}.reasons(), QStringList{"Alcanza con hacer lo obvio."});
    }

    void lengthAloneIsNotHard()
    {
        QCOMPARE(scoreOf(mapOf('S' + QString(200, '.') + 'H')), 0);
        QCOMPARE(scoreOf(mapOf('L' + QString(40, '.') + 'S' + QString(40, '.') + 'H')), 0);
        QVERIFY(scoreOf(mapWithProps(
                    "S" + QString(30, '.') + "##/" + QString(32, '.') + 'H',
                    "'crates': [[1,1]], 'circuits': [{'plates': [[30,1]], 'gates': [[31,0]]}]")) <= 5);
    }

    void aLessonScoresLow()
    {
        QVERIFY(scoreOf(valueOf(files::parseLevel(test::readFile(test::dataPath("faults/one-push.mapa"))))) <=
                20);
    }

    void switchesAreTheFewestOfAnyWin()
    {
        const Map map = mapWithProps(
            "S.....##/.......H/......##",
            "'crates': [[1,2],[1,0]], 'circuits': [{'plates': [[3,2],[3,0]], 'gates': [[6,1]]}]");
        const Moves byTurns = movesOf("rdldruurdldrurrrrr");
        QVERIFY(wins(map, byTurns));
        QCOMPARE(demandsOf(Board(map), byTurns).switches, 1);
        QCOMPARE(demandsIn(map).switches, 1);
        QCOMPARE(demandsIn(map).plainPushes, 4);
        QCOMPARE(demandsIn(map).detour, solve(map).par() - 8 - 4);
    }

    void aTowerIsHarderWithMoreDoorsAndABetterRival()
    {
        tower::Tower small = tower::generateTower(1, 0);
        const int usual = scoreOf(small);
        QVERIFY(usual < scoreOf(tower::generateTower(3, 0)));
        small.rules.rival = tower::Rival::HardBot;
        QVERIFY(usual < scoreOf(small));
    }
};

PUERTAS_SUITE(DifficultyTest)

} // namespace puertas::snake

#include "difficultytest.moc"
