#include "model/files/leveljson.h"
#include "model/rules/snake/solver/solver.h"
#include "model/snake/analysis/demands.h"
#include "tests/bench/peak.h"
#include "tests/bench/statistics.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QJsonDocument>
#include <QTest>

#include <ctime>

namespace puertas::snake {

/// Holds the solver and the difficulty against people's results. PUERTAS_HUMAN_PLAY is the path of a file in
/// which each line has a map as `level`, how often it was `played` and `solved`, and perhaps its `par`.
class HumanPlayBench : public QObject {
    Q_OBJECT

    struct Sample {
        Map map;
        double shareFailed;
        int knownPar;
        Solution best = {};
    };
    std::vector<Sample> m_samples;

private slots:
    void initTestCase()
    {
        QFile file(qEnvironmentVariable("PUERTAS_HUMAN_PLAY"));
        if (file.fileName().isEmpty())
            QSKIP("PUERTAS_HUMAN_PLAY names no file");
        QVERIFY2(file.open(QFile::ReadOnly), qPrintable(file.errorString()));
        for (const QByteArray& line : file.readAll().trimmed().split('\n')) {
            const QJsonObject sample = QJsonDocument::fromJson(line).object();
            const Result<Level> level = files::parseLevel(QJsonDocument(sample["level"].toObject()).toJson());
            QVERIFY2(level && gameOf(*level) == Game::Snake && sample["played"].toInt() > 0, line.left(80));
            m_samples.push_back({std::get<Map>(*level),
                                 1 - sample["solved"].toDouble() / sample["played"].toDouble(),
                                 sample["par"].toInt()});
        }
    }

    void solving()
    {
        const std::clock_t start = std::clock();
        int proved = 0;
        int unknown = 0;
        for (Sample& sample : m_samples) {
            sample.best = solve(sample.map);
            QVERIFY(sample.knownPar == 0 || sample.best.par() == sample.knownPar);
            proved += sample.best.optimal || sample.best.verdict == Verdict::Unwinnable;
            unknown += sample.best.verdict == Verdict::Unknown;
        }
        qInfo("%zu levels in %.1f s: %d proved, %d unknown", m_samples.size(),
              double(std::clock() - start) / CLOCKS_PER_SEC, proved, unknown);
        test::reportPeakMemory();
    }

    void difficulty()
    {
        constexpr int fine = 10'000; // Weights are in these parts of the share that fails.
        std::vector<test::Series> doublings;
        test::Series failed;
        test::Series pars;
        test::Series scores;
        for (const Sample& sample : m_samples) {
            if (!sample.best.isWinnable())
                continue;
            const Demands demands = demandsOf(Board(sample.map), sample.best.moves);
            test::Series& row = doublings.emplace_back(1, 1.0);
            for (const int strain : demands.strains({fine, fine, fine}))
                row.push_back(double(strain) / fine);
            failed.push_back(sample.shareFailed);
            pars.push_back(sample.best.par());
            scores.push_back(demands.difficulty().score());
        }
        const test::Series weights = test::leastSquares(doublings, failed);
        qInfo("fitted weights: %.0f, %.0f, %.0f", fine * weights[1], fine * weights[2], fine * weights[3]);
        qInfo(
            "Spearman over %zu levels: par %.3f, the score %.3f, refitted under ten-fold cross-validation %.3f",
            failed.size(), test::spearman(pars, failed), test::spearman(scores, failed),
            test::spearman(test::crossValidated(doublings, failed, 10), failed));
    }
};

PUERTAS_SUITE(HumanPlayBench)

} // namespace puertas::snake

#include "humanplaybench.moc"
