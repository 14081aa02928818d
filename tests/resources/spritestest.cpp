#include "resources/drawing/sprites.h"
#include "model/files/folders.h"
#include "support/suite.h"

#include <QDirIterator>

namespace puertas::test {

class SpritesTest : public QObject {
    Q_OBJECT

    /// The mean difference in lightness, from 0 to 255, between two sprites drawn over one backdrop at 32
    /// pixels.
    static int greyDistance(const QString& one, const QString& other, const QString& backdrop)
    {
        const auto inGrey = [&](const QString& sprite) {
            QImage image(32, 32, QImage::Format_RGB32);
            image.fill(Qt::black);
            QPainter painter(&image);
            sprites::draw(painter, backdrop, QRectF(image.rect()));
            sprites::draw(painter, sprite, QRectF(image.rect()));
            painter.end();
            return image;
        };
        const QImage a = inGrey(one);
        const QImage b = inGrey(other);
        int total = 0;
        for (int y = 0; y < a.height(); ++y)
            for (int x = 0; x < a.width(); ++x)
                total += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y)));
        return total / (a.width() * a.height());
    }

private slots:
    void theArtHasNoTextAndNothingThatQtIgnores()
    {
        const QRegularExpression unsupported(
            "<(text|clipPath|mask|filter|pattern|symbol)\\b|rgba\\(|hsl\\(|#[0-9a-fA-F]{8}\\b");
        int files = 0;
        for (QDirIterator art(":/art", QDir::Files, QDirIterator::Subdirectories); art.hasNext(); ++files) {
            const QString path = art.next();
            QVERIFY2(!QString(readFile(path)).contains(unsupported), qPrintable(path));
        }
        QCOMPARE(sprites::stems().size(), files); // So no two folders share a stem.
        for (const QString& stem : sprites::stems())
            QVERIFY2(!sprites::sizeOf(sprites::named(stem)).isEmpty(), qPrintable(stem));
    }

    void aUsersAssetWinsUnlessItIsBroken()
    {
        QImage red(2, 2, QImage::Format_RGB32);
        red.fill(Qt::red);
        const QString path = createdPathOf(Folder::Assets) + "/rolo.png";
        QVERIFY(red.save(path));
        QCOMPARE(sprites::pixmap("rolo.png", {8, 8}).toImage().pixelColor(0, 0), QColor(Qt::red));

        writeFile(path, "no picture");
        const QImage builtIn = sprites::image("rolo.png", {9, 9}); // Another size, which is not cached yet.
        QCOMPARE(builtIn.pixelColor(0, 0).alpha(), 0);
        QCOMPARE(builtIn.pixelColor(4, 4).alpha(), 255);
    }

    void whatMattersDiffersInGreyscale_data()
    {
        QTest::addColumn<QString>("one");
        QTest::addColumn<QString>("other");
        QTest::addColumn<QString>("backdrop");
        QTest::newRow("racers") << "mario-front.png"
                                << "luigi-front.png"
                                << "tower-wall.png";
        QTest::newRow("revealed door") << "door-leaf-revealed.png"
                                       << "door-leaf.png"
                                       << "tower-wall.png";
        QTest::newRow("gold door") << "door-leaf-gold.png"
                                   << "door-leaf.png"
                                   << "tower-wall.png";
        QTest::newRow("Snake and a guard") << "snake.png"
                                           << "guard.png"
                                           << "floor-1.png";
        QTest::newRow("danger") << "danger.png"
                                << "floor-1.png"
                                << "floor-1.png";
    }

    void whatMattersDiffersInGreyscale()
    {
        QFETCH(QString, one);
        QFETCH(QString, other);
        QFETCH(QString, backdrop);
        const int distance = greyDistance(one, other, backdrop);
        QVERIFY2(distance >= 20, qPrintable(QString::number(distance)));
    }
};

PUERTAS_SUITE(SpritesTest)

} // namespace puertas::test

#include "spritestest.moc"
