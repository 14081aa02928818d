#include "model/files/content.h"
#include "support/suite.h"

#include <QJsonDocument>

namespace puertas::test {

class ChaptersTest : public QObject {
    Q_OBJECT

    /// In `keys`, L stands for a level.
    static QByteArray packText(QByteArray keys)
    {
        return QByteArray("{'format': 'puertas-pack', 'version': 1, " +
                          keys.replace("L", "{'format': 'puertas-map', 'version': 1, 'rows': ['S.H']}") + '}')
            .replace('\'', '"');
    }

    static Pack packIn(const QString& text) { return std::get<Pack>(*files::parseWork(text)); }

    /// Such as `a2 b0`, with a star for unknown keys.
    static QString outlineOf(const Pack& pack)
    {
        QStringList words;
        if (!pack.chapterAt(0))
            words << QString::number(pack.chapters.front().start);
        for (const Chapter& chapter : pack.chapters)
            words << chapter.name + QString::number(pack.endOf(chapter) - chapter.start) +
                         (chapter.unknownKeys.isEmpty() ? "" : "*");
        return words.join(' ');
    }

private slots:
    void chaptersAreSavedAsTheyAre_data()
    {
        QTest::addColumn<QByteArray>("chapters");
        const auto row = [](const char* name, const char* chapters) {
            QTest::newRow(name) << QByteArray(chapters);
        };
        row("empty ones",
            "{'name': 'a', 'levels': []}, {'name': 'b', 'levels': [L]}, {'name': 'c', 'levels': [], 'x': 1},"
            "{'name': 'b', 'levels': [L]}, {'levels': []}");
        row("only an empty one", "{'name': 'a', 'levels': []}");
        row("neighbours of one name", "{'name': 'a', 'levels': [L]}, {'name': 'a', 'levels': [L, L]}");
        row("namesakes' keys",
            "{'name': 'a', 'levels': [L], 'x': 1}, {'name': 'b', 'levels': [L]}, {'name': 'a', 'levels': [L], 'x': 2}");
        row("nameless neighbours", "{'levels': [L]}, {'levels': [L]}");
        row("a nameless one's keys", "{'levels': [L], 'x': [1]}");
    }

    void chaptersAreSavedAsTheyAre()
    {
        QFETCH(const QByteArray, chapters);
        const QByteArray text = packText("'chapters': [" + chapters + ']');
        const Pack pack = packIn(text);
        QCOMPARE(QJsonDocument::fromJson(files::serialize(pack)), QJsonDocument::fromJson(text));
        QVERIFY(packIn(files::shareCodeOf(pack)) == pack);
    }

    void editsLeaveTheOtherChaptersAlone()
    {
        Pack pack = packIn(packText("'levels': [L], 'chapters': [{'name': 'a', 'levels': [L], 'x': 1},"
                                    "{'name': 'a', 'levels': [L, L]}, {'name': 'b'}]"));
        QCOMPARE(outlineOf(pack), "1 a1* a2 b0");
        QVERIFY(pack.beginsChapter(2) && !pack.beginsChapter(3));
        pack.insert(pack.size(), pack.entries[0].level());
        QCOMPARE(outlineOf(pack), "1 a1* a3 b0");
        pack.move(0, 0);
        pack.move(4, 1);
        QCOMPARE(outlineOf(pack), "1 a2* a2 b0");
        pack.remove(0);
        QCOMPARE(outlineOf(pack), "a2* a2 b0");
        pack.nameChapterFrom(0, "c");
        pack.nameChapterFrom(3, "b");
        QCOMPARE(outlineOf(pack), "c2* a1 b1");
        pack.nameChapterFrom(2, "c");
        QCOMPARE(outlineOf(pack), "c3* b1");
        for (int left = 3; left > 0; --left)
            pack.remove(0);
        QCOMPARE(outlineOf(pack), "c0* b1");
        pack.chapters.back().story.before = {{"Ana", "Nadie podría verla."}};
        pack.remove(0);
        QCOMPARE(pack.chapters.size(), 1U);
    }
};

PUERTAS_SUITE(ChaptersTest)

} // namespace puertas::test

#include "chapterstest.moc"
