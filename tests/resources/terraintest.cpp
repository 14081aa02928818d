#include "model/files/content.h"
#include "resources/drawing/mappainting.h"
#include "resources/drawing/sprites.h"
#include "support/pictures.h"
#include "support/suite.h"

namespace puertas::test {

class TerrainTest : public QObject {
    Q_OBJECT

    static snake::Map room(snake::Scenery scenery)
    {
        auto map = std::get<snake::Map>(*files::parseLevel(".....\n.##..\nS...H"));
        map.scenery = scenery;
        return map;
    }

    static constexpr QRectF scene{-128, -320, 576, 448};

    static QImage pictureOf(const snake::Map& map, const Art& art = {}, const QList<QRectF>& parts = {scene})
    {
        const ArtScope scope(art);
        QImage image(scene.size().toSize(), QImage::Format_RGB32);
        QPainter painter(&image);
        painter.translate(-scene.topLeft());
        for (const QRectF& part : parts) {
            painter.setClipRect(part);
            paintTerrain(painter, map, part);
        }
        return image;
    }

    static QColor colorAt(const QImage& picture, Cell cell, QPointF aside = {})
    {
        return picture.pixelColor((snake::rectOf(cell).center() + aside - scene.topLeft()).toPoint());
    }

private slots:
    void wallsJoinAndHaveAnEdgeOnlyAtTheFloor()
    {
        const QImage picture = pictureOf(room(snake::Scenery::Base));
        QCOMPARE(colorAt(picture, {1, 1}, {-31, -4}), QColor(0x1d, 0x14, 0x30));
        QCOMPARE(colorAt(picture, {1, 1}, {31, -4}), QColor(snake::tonesOf(snake::Scenery::Base).wall));
        QVERIFY(colorAt(picture, {1, 0}, {0, -24}).lightness() <
                colorAt(picture, {3, 0}, {0, -24}).lightness());
    }

    void eachSceneryHasItsOwnFloorWallsAndOutside()
    {
        for (const Cell cell : {Cell{3, 1}, Cell{1, 1}, Cell{-2, 1}}) {
            QSet<QRgb> colors;
            for (const snake::Scenery scenery : snake::sceneryNames.values())
                colors << colorAt(pictureOf(room(scenery)), cell).rgb();
            QCOMPARE(colors.size(), std::ssize(snake::sceneryNames.values()));
        }
    }

    void paintingInPartsGivesTheSamePicture()
    {
        QList<QRectF> parts;
        for (const Cell part : Area{{}, 12, 8}.cells())
            parts << QRectF(scene.topLeft() + QPointF(48 * part.x, 56 * part.y), QSizeF(48, 56));
        const snake::Map map = room(snake::Scenery::Yard);
        QCOMPARE(pictureOf(map, {}, parts), pictureOf(map));
    }

    void noPixelIsLeftUnpaintedAtAnyScale()
    {
        const snake::Map map = room(snake::Scenery::Base);
        for (int step = 0; step < 40; ++step) {
            QImage image(120, 100, QImage::Format_RGB32);
            image.fill(Qt::magenta);
            QPainter painter(&image);
            painter.translate(10 - step / 400.0, 80 + step / 400.0 - 0.05);
            painter.scale(20.009 / snake::tileSize, 20.009 / snake::tileSize);
            paintTerrain(painter, map, painter.transform().inverted().mapRect(QRectF(image.rect())));
            QVERIFY(!shows(image, Qt::magenta));
        }
    }

    void aPacksOwnPictureStandsInEverySceneryAndPose()
    {
        Art art;
        for (const char* stem : {"wall", "floor-1", "snake"})
            art.skin.pictures[stem] = plainPicture(Qt::red);
        const QImage picture = pictureOf(room(snake::Scenery::Mine), art);
        QCOMPARE(colorAt(picture, {1, 1}), QColor(Qt::red));
        QCOMPARE(colorAt(picture, {3, 1}), QColor(Qt::red));
        QCOMPARE(sprites::image(sprites::posed("snake.png", "back"), {8, 8}, art).pixelColor(0, 0),
                 QColor(Qt::red));
        QCOMPARE(sprites::posed("rolo.png", "back"), "rolo.png");
    }
};

PUERTAS_SUITE(TerrainTest)

} // namespace puertas::test

#include "terraintest.moc"
