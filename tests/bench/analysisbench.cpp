#include "model/jobs/steppedjob.h"
#include "model/level.h"
#include "model/snake/analysis/advisor.h"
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
            const Solution best = solve(map);
            times["verdict"].push_back(clock.restart());
            finished(Review(map, best));
            times["parts and difficulty"].push_back(clock.restart());
            Advisor advisor(map, best, Aim::Harder);
            while (advisor.suggestions().empty() && advisor.stepsLeft() > 0)
                advisor.step(neverCancelled);
            times["first suggestion"].push_back(clock.restart());
        }
        for (const auto& [answer, waits] : times)
            report(answer, waits);
    }

    void generatingPuzzles()
    {
        for (int difficulty = 1; difficulty <= hardestPuzzle; ++difficulty) {
            std::vector<qint64> waits;
            for (Seed seed = 0; seed < 40; ++seed) {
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
