#include "resources/drawing/clip.h"
#include "model/files/content.h"
#include "model/packs/campaign.h"
#include "model/packs/judging.h"
#include "resources/drawing/levelexport.h"
#include "resources/drawing/levelpicture.h"
#include "support/largelevels.h"
#include "support/packs.h"
#include "support/pictures.h"
#include "support/suite.h"

#include <QImageReader>
#include <QTest>

namespace puertas::test {

/// Qt's own reader checks what giflib writes.
class ClipTest : public QObject {
    Q_OBJECT

    static QString path(const QString& name = "clip.gif") { return homePath() + '/' + name; }

    static QList<QImage> framesOf(const Replay& replay, const Art& art = {})
    {
        QList<QImage> frames;
        if (saveClip(path(), replay, art))
            return frames;
        for (QImageReader reader(path()); reader.canRead();)
            frames << reader.read();
        return frames;
    }

private slots:
    void snakeIsSeenToWalkInHisPacksArt()
    {
        const Art art = Art::asReceived({{{"snake", plainPicture(Qt::magenta)}}});
        const QList<QImage> frames = framesOf(*packs::solutionOf(corridors({4}).entries[0].level()), art);
        QCOMPARE(frames.size(), 13);
        QCOMPARE(QImageReader(path()).loopCount(), -1);
        for (int turn = 0; turn <= 4; ++turn)
            for (int x = 0; x <= 4; ++x)
                QCOMPARE(isNear(frames[3 * turn].pixelColor(24 + 64 * x + 32, frames[0].height() - 56),
                                Qt::magenta),
                         x == turn);
    }

    void everyGameMoves()
    {
        std::vector<Replay> replays{longNight(12)};
        for (const Game game : gameNames.values())
            replays.push_back(*packs::solutionOf(campaignOf(game).front().load()));
        for (const Replay& replay : replays) {
            const QList<QImage> frames = framesOf(replay);
            QVERIFY(frames.size() > 5);
            QVERIFY(frames.first() != frames.last());
            QVERIFY(frames.first().width() <= 720);
        }
    }

    void aGameOfNoMovesOrOfVeryManyStillFits()
    {
        snake::Recording run =
            std::get<snake::Recording>(*packs::solutionOf(corridors({2}).entries[0].level()));
        run.moves.clear();
        QCOMPARE(framesOf(run).size(), 2);
        run.moves = *snake::movesFromText(QString("rl").repeated(2000));
        QCOMPARE(framesOf(run).size(), 751);
    }

    void aPictureTakesItsTitleAndItsRoute()
    {
        const Level level = corridors({4}).entries[0].level();
        const auto pictureWith = [&](PictureExtras extras) {
            return exportLevel(level, path("level.png"), {}, extras) ? QImage(path("level.png")) : QImage();
        };
        const QImage plain = pictureWith({});
        const QPoint onTheWay(30 + 2 * 64, 48 + 32);
        QVERIFY(!isNear(plain.pixelColor(onTheWay), 0xffd23f));
        QVERIFY(isNear(pictureWith({.hasRoute = true}).pixelColor(onTheWay), 0xffd23f));
        const QImage withTitle = pictureWith({.hasTitle = true});
        QCOMPARE(withTitle.copy(plain.rect().translated(0, withTitle.height() - plain.height())), plain);
        QVERIFY(shows(withTitle.copy(0, 0, plain.width(), withTitle.height() - plain.height()), 0xffd23f));
    }

    void aLevelWithoutASolutionSaysSo()
    {
        const Level walled = *files::parseLevel("S#H");
        QVERIFY(exportLevel(walled, path("no.gif")).failure().message.contains("No se puede ganar"));
        QVERIFY(!QFile::exists(path("no.gif")));
        QVERIFY(
            exportLevel(walled, path("no.png"), {}, {.hasRoute = true})->value(0).contains("sin recorrido"));
    }
};

PUERTAS_SUITE(ClipTest)

} // namespace puertas::test

#include "cliptest.moc"
