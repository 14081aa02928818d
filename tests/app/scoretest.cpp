#include "app/devices/audio/score.h"
#include "support/suite.h"
#include "tunes.h"

namespace puertas::test {

class ScoreTest : public QObject {
    Q_OBJECT

private slots:
    void readsNotesHoldsAndRests()
    {
        const Result<Score> score =
            readScore("# Remark\r\ntempo 60\r\nbar 4\r\nflute 50 | A4 - . C#5 |\r\nflute 25 | - . Bb2 . |");
        QVERIFY(score);
        QCOMPARE(score->bars, 2);
        QCOMPARE(score->length, 4.0);
        QCOMPARE(column(*score, &Note::pitch), QList({69, 73, 46}));
        QCOMPARE(column(*score, &Note::start), QList({0.0, 1.5, 3.0}));
        QCOMPARE(column(*score, &Note::length), QList({1.0, 1.0, 0.5}));
        QCOMPARE(column(*score, &Note::level), QList({0.5f, 0.5f, 0.25f}));
    }

    void readsChordsSlidesAndStrokes()
    {
        const Result<Score> score = readScore("bar 3\nkick 100 | C4+E4>G4 x o |");
        QVERIFY(score);
        QCOMPARE(column(*score, &Note::pitch), QList({60, 64, 33, 33}));
        QCOMPARE(column(*score, &Note::endPitch), QList({60, 67, 33, 33}));
        QCOMPARE(column(*score, &Note::level), QList({1.0f, 1.0f, 1.0f, 0.5f}));
    }

    void swingDelaysEverySecondStep()
    {
        const Result<Score> score = readScore("tempo 60\nbar 4\nswing 75\nhat 10 | x x x x |");
        QVERIFY(score);
        QCOMPARE(column(*score, &Note::start), QList({0.0, 0.75, 1.0, 1.75}));
    }

    void shortPartsRepeat()
    {
        const Result<Score> score =
            readScore("tempo 60\nbeat 1\nbar 2\nbell 10 | . . | . C4 |\nhat 10 | x . |");
        QVERIFY(score);
        QCOMPARE(column(*score, &Note::start), QList({0.0, 2.0, 3.0}));
    }

    void explainsMistakes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* text, const char* message) {
            QTest::newRow(message) << text << message;
        };
        row("", "There are no bars");
        row("speed 3", "Line 1: unknown setting");
        row("tempo 0", "Line 1: value out of range");
        row("\nswing 100", "Line 2: value out of range");
        row("kazoo 10 | x |", "Line 1: expected an instrument and a volume from 1 to 100");
        row("\n|", "Line 2: expected an instrument and a volume from 1 to 100");
        row("hat 10 | x x |", "Line 1: a bar has 2 steps, not 8");
        row("bar 1\nbell 10 | H4 |", "Line 2: cannot read H4");
        row("bar 1\nbell 10 | C4> |", "Line 2: cannot read C4>");
        row("bar 1\nbell 10 | . | . | . |\nhat 10 | x | . |", "The hat part does not repeat evenly");
    }

    void explainsMistakes()
    {
        QFETCH(QString, text);
        const Result<Score> score = readScore(text);
        QVERIFY(!score);
        QTEST(score.failure().message, "message");
    }

    void everyTuneHasMelodyBassAndDrums()
    {
        for (const Tune& tune : allTunes()) {
            const Score score = scoreOf(tune);
            QVERIFY2(score.bars >= 16, qPrintable(tune.name));
            const auto instruments = column(score, &Note::instrument);
            for (const QStringView name : {u"bass", u"kick"})
                QVERIFY(instruments.contains(findInstrument(name)));
            constexpr int trebleC = 72;
            QVERIFY(std::ranges::count_if(score.notes, [](const Note& note) {
                        return note.pitch >= trebleC && note.pitch != note.instrument->naturalPitch;
                    }) >= score.bars);
        }
    }

private:
    template <typename Field>
    static QList<Field> column(const Score& score, Field Note::*field)
    {
        QList<Field> values;
        for (const Note& note : score.notes)
            values.append(note.*field);
        return values;
    }
};

PUERTAS_SUITE(ScoreTest)

} // namespace puertas::test

#include "scoretest.moc"
