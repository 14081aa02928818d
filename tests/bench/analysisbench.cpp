#include "model/advice/advisor.h"
#include "model/jobs/steppedjob.h"
#include "model/level.h"
#include "model/snake/analysis/review.h"
#include "model/snake/puzzles/puzzle.h"
#include "tests/support/randommaps.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>
#include <QTest>

namespace puertas::snake {

/// How long a designer waits for each answer, on 16×12 maps of fifteen parts that can be won.
class AnalysisBench : public QObject {
    Q_OBJECT

    static void report(const QString& what, std::vector<qint64> waits)
    {
        std::ranges::sort(waits);
        qInfo("%s: median %lld ms, nine in ten within %lld, slowest %lld", qPrintable(what),
              waits[waits.size() / 2], waits[waits.size() * 9 / 10 - 1], waits.back());
    }

private slots:
    void waits()
    {
        std::map<QString, std::vector<qint64>> times;
        for (Seed seed = 0; times["verdict"].size() < 30; ++seed) {
            const Map map = test::randomBusyPuzzle(seed);
            if (!problemsOf(map).empty() || !solve(map, neverCancelled, Budget::Quick).isWinnable())
                continue;
            QCOMPARE(partsOf(map).size(), 15U);
            QElapsedTimer clock;
            clock.start();
            packs::Judgement judgement = packs::judge(map);
            times["verdict"].push_back(clock.elapsed());
            judgement.difficulty = packs::difficultyOf(map, judgement).score();
            times["verdict and difficulty"].push_back(clock.restart());
            finished(Review(map, judgement.solution));
            times["parts"].push_back(clock.restart());
            using enum advice::Aim::Kind;
            for (const auto& [name, kind] :
                 {std::pair("harder", Harder), {"easier", Easier}, {"near 25", Near}}) {
                advice::Advisor advisor(map, judgement, {kind, 25});
                while (advisor.suggestions().empty() && advisor.stepsLeft() > 0)
                    advisor.step(neverCancelled);
                times[QString("first suggestion, ") + name].push_back(clock.restart());
            }
        }
        for (const auto& [answer, waits] : times)
            report(answer, waits);
    }

    void generatingPuzzles()
    {
        for (int difficulty = 1; difficulty <= hardestPuzzle; ++difficulty) {
            std::vector<qint64> waits;
            for (Seed seed = 0; seed < 200; ++seed) {
                QElapsedTimer clock;
                clock.start();
                QVERIFY(generatePuzzle(difficulty, seed));
                waits.push_back(clock.elapsed());
            }
            report(QString("difficulty %1").arg(difficulty), waits);
        }
    }
};

PUERTAS_SUITE(AnalysisBench)

} // namespace puertas::snake

#include "analysisbench.moc"
