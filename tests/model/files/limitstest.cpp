#include "../fixtures.h"

#include <QTemporaryDir>

namespace puertas::files {

class LimitsTest : public QObject {
    Q_OBJECT

    using TextOfSize = std::function<QString(int)>;

    static QString listOf(const QString& element, int count)
    {
        return '[' + QStringList(count, element).join(',') + ']';
    }

    /// Rows of 64 cells that hold so many of a symbol.
    static QStringList rowsHolding(QChar symbol, int count)
    {
        QStringList rows;
        for (; count > 0; count -= 64)
            rows << QString(std::min(count, 64), symbol).leftJustified(64, '.');
        return rows;
    }

    static QString mapHolding(QChar symbol, int count, const QString& scatter = {})
    {
        return mapJson("'rows': ['" + rowsHolding(symbol, count).join("','") + "'], 'scatter': {" + scatter +
                       '}');
    }

    static QString race(int ticks, int inputs)
    {
        const QString level = towerJson(
            "'floors': [{'width': 3, 'doors': [{'x': 0, 'to': [2,1]}]}, {'width': 3, 'doors': [{'x': 0, 'gold': true}]}]");
        return replayJson(
            QString("'game': 'tower', 'level': %1, 'ticks': %2, 'inputs': ").arg(level).arg(ticks) +
            listOf("[1,1,'stop']", inputs));
    }

    static void verifyLimit(int limit, const TextOfSize& textOf)
    {
        QCOMPARE(complaintAbout(textOf(limit)), "");
        VERIFY_CONTAINS(complaintAbout(textOf(limit + 1)), QString::number(limit));
    }

private slots:
    void nameAndAuthorCountCharacters()
    {
        for (const QString key : {"name", "author"})
            verifyLimit(200, [&](int n) {
                return mapJson("'rows': ['.'], '" + key + "': '" + QString("🎃").repeated(n) + '\'');
            });
    }

    void mapSides()
    {
        verifyLimit(256, [](int n) { return mapJson("'rows': " + listOf("'.'", n)); });
        verifyLimit(256, [](int n) { return mapJson("'rows': ['" + QString(n, '.') + "']"); });
        verifyLimit(256, [](int n) { return QString(". .\n").repeated(n); });
        verifyLimit(256,
                    [](int n) { return (QString("|  .  ").repeated(n) + "|\r\n-----\r\n").repeated(256); });
        VERIFY_CONTAINS(complaintAbout(QString(4000000, '.')), "256");
    }

    void piecesDrawnTypedOrDealt()
    {
        for (const auto& kind : {std::pair('*', 1024), {'L', 16}, {'C', 16}, {'%', 32}}) {
            verifyLimit(kind.second, [&](int n) { return mapHolding(kind.first, n); });
            verifyLimit(kind.second, [&](int n) { return rowsHolding(kind.first, n).join('\n'); });
        }
        verifyLimit(1024, [](int n) { return mapHolding('*', 1, QString("'guards': %1").arg(n - 1)); });
        verifyLimit(1024, [](int n) { return mapHolding('*', n - 20, "'guards': 'auto'"); });
        verifyLimit(16, [](int n) { return mapHolding('L', 1, QString("'keys': %1").arg(n - 1)); });
        verifyLimit(16, [](int n) { return mapHolding('.', 1, QString("'c4': %1").arg(n)); });
    }

    void cornersAndArmor()
    {
        verifyLimit(64,
                    [](int n) { return mapJson("'rows': ['*'], 'patrols': [" + listOf("[0,0]", n) + ']'); });
        verifyLimit(16, [](int n) { return mapJson(QString("'rows': ['M'], 'armor': %1").arg(n)); });
        QCOMPARE(mapOf("M", "'armor': 1").armor, 1);
        VERIFY_CONTAINS(complaintAbout(mapJson("'rows': ['M'], 'armor': 0")), "entre 1 y 16");
    }

    void towers()
    {
        verifyLimit(64, [](int n) { return towerJson("'floors': " + listOf("{'width': 1}", n)); });
        verifyLimit(32, [](int n) {
            return towerJson("'floors': [{'width': 1, 'doors': " + listOf("{'x': 0}", n) + "}]");
        });
        verifyLimit(160, [](int n) { return towerJson(QString("'floors': [{'width': %1}]").arg(n)); });
    }

    void replays()
    {
        verifyLimit(200000,
                    [](int n) { return replayJson("'game': 'halloween', 'inputs': " + listOf("'up'", n)); });
        verifyLimit(200000, [](int n) {
            return replayJson("'game': 'snake', 'level': " + mapJson("'rows': ['SH']") + ", 'inputs': '" +
                              QString(n, 'u') + '\'');
        });
        verifyLimit(200000, [](int n) { return race(1, n); });
        verifyLimit(1000000, [](int n) { return race(n, 0); });
    }

    void aReplayThatCouldNotBeReadIsNotWritten()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("long.partida");
        snake::Recording recording{mapOf("SH"), snake::Moves(200000)};
        QVERIFY(!save(path, recording));
        recording.moves.emplace_back();
        VERIFY_CONTAINS(save(path, recording).value().message, "200000");
        QVERIFY(loadReplay(path));
    }

    void nothingTooLargeToReadIsWritten()
    {
        const QTemporaryDir folder;
        QVERIFY(!saveReadable(folder.filePath("a"), QByteArray(8 << 20, ' ')));
        VERIFY_CONTAINS(saveReadable(folder.filePath("a"), QByteArray((8 << 20) + 1, ' ')).value().message,
                        "8 MiB");
        QCOMPARE(QFileInfo(folder.filePath("a")).size(), 8 << 20);
    }

    void aTextBoardsLinesAndTheirLength()
    {
        QVERIFY(parseLevel("S.H" + QString(1024, '\n')));
        VERIFY_CONTAINS(parseLevel("S.H" + QString(1025, '\n')).failure().message, "1024");
        QVERIFY(parseLevel(QString("S.H").leftJustified(2047)));
        VERIFY_CONTAINS(parseLevel(QString("S.H").leftJustified(2048)).failure().message, "2047");
    }

    void levelsOneALineAreAllJson()
    {
        const QByteArray line = mapJson("'rows': ['SH']").toUtf8() + '\n';
        const QByteArray code = shareCodeOf(Level(mapOf("SH"))).remove('\n').toUtf8();
        VERIFY_CONTAINS(loadLevels("a", QByteArray(line + line + code)).failure().message,
                        "Nivel 3: No es JSON");
    }

    void fileSize()
    {
        const QTemporaryDir folder;
        const QByteArray largest = mapJson("'rows': ['SH']").toUtf8().leftJustified(8 << 20);
        QVERIFY(load(test::writeFile(folder.filePath("a"), largest)));
        VERIFY_CONTAINS(load(test::writeFile(folder.filePath("a"), largest + ' ')).failure().message,
                        "8 MiB");
    }
};

PUERTAS_SUITE(LimitsTest)

} // namespace puertas::files

#include "limitstest.moc"
