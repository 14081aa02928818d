#include "model/files/folders.h"
#include "model/packs/collection.h"
#include "model/packs/judging.h"
#include "model/packs/packcheck.h"
#include "model/packs/texts.h"
#include "model/rules/core/random.h"
#include "resources/drawing/importing.h"
#include "resources/drawing/levelpicture.h"
#include "resources/drawing/sprites.h"
#include "support/packs.h"
#include "support/pictures.h"
#include "support/suite.h"

namespace puertas::test {

class PackArtTest : public QObject {
    Q_OBJECT

    static Result<QImage> loaded(const QByteArray& bytes)
    {
        return loadPicture(writeFile(pathOf(Folder::Data) + "/picture.png", bytes));
    }

    static QByteArray storedWhole(const QImage& source)
    {
        return cutPicture(source, source.rect(), source.size())->bytes();
    }

    static Result<Work> packWith(const QByteArray& picture)
    {
        return files::parseWork(
            QString(R"({"format": "puertas-pack", "version": 2, "levels": [], "pictures": {"crate": "%1"}})")
                .arg(picture.toBase64()));
    }

private slots:
    void init() { wipeUserFolders(); }

    void aPhonesPhotoComesUprightAndWithoutItsNotes()
    {
        const QByteArray stored = storedWhole(*loaded(phonePhoto()));
        QVERIFY(!stored.contains("Exif") && !stored.contains("Calle Falsa"));
        const QImage image = QImage::fromData(stored);
        QCOMPARE(image.size(), QSize(200, 400));
        QVERIFY(isNear(image.pixelColor(100, 50), Qt::red) && isNear(image.pixelColor(100, 350), Qt::blue));
    }

    void aPngLosesItsTexts()
    {
        QImage image = filled(Qt::green);
        image.setText("Author", "Calle Falsa");
        QVERIFY(!storedWhole(*loaded(encoded(image, "png"))).contains("Calle Falsa"));
    }

    void aDrawingIsStoredAsPixelsAndStaysCutOut()
    {
        const QImage source = *loaded(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle cx='4.5' cy='4.5' r='3' fill='red'/></svg>");
        const QImage image =
            QImage::fromData(cutPicture(source, source.rect(), storedSizeOf("crate"))->bytes(), "png");
        QCOMPARE(image.size(), storedSizeOf("crate"));
        QCOMPARE(image.pixelColor(0, 0).alpha(), 0);
        QCOMPARE(image.pixelColor(image.rect().center()), QColor(Qt::red));
    }

    void whatIsNoPictureIsRefusedWithItsCause()
    {
        QVERIFY(loaded("GIF89a").failure().message.contains("PNG, JPEG"));
        QVERIFY(loaded(encoded(filled(Qt::red), "png").left(60)).failure().message.contains("cortada"));
    }

    void aPackTakesOnlyWholeSmallPngsAndJpegs()
    {
        const auto refusalOf = [](const QByteArray& picture) {
            const Result<Work> work = packWith(picture);
            return work ? QString() : work.failure().message;
        };
        for (const char* format : {"png", "jpeg"}) {
            QCOMPARE(refusalOf(encoded(filled(Qt::red, {limits::pictureSide, 1}), format)), QString());
            QVERIFY(
                refusalOf(encoded(filled(Qt::red, {limits::pictureSide + 1, 1}), format)).contains("2049×1"));
            QVERIFY(refusalOf(encoded(filled(Qt::red), format).chopped(5)).contains("cortada"));
        }
        QVERIFY(refusalOf(encoded(filled(Qt::red), "bmp")).contains("PNG o JPEG"));
        QVERIFY(refusalOf("<svg/>").contains("pictures.crate"));
    }

    void aDamagedPictureNeverDecodesLargerThanItWasTakenFor()
    {
        Random random(7);
        for (const char* format : {"png", "jpeg"}) {
            for (int round = 0; round < 300; ++round) {
                QByteArray bytes = encoded(filled(Qt::red), format);
                bytes[random.below(int(bytes.size()))] = char(random.below(256));
                if (const Result<PackPicture> picture = PackPicture::of(bytes)) {
                    const QImage image = QImage::fromData(bytes, picture->format());
                    QVERIFY(image.isNull() || image.size() == picture->size());
                }
            }
        }
    }

    void aPacksPictureComesBeforeTheUsersAssetWhichAReceiverLacks()
    {
        QVERIFY(filled(Qt::green).save(createdPathOf(Folder::Assets) + "/jorge.png"));
        const auto middleIn = [](const Art& art) {
            return sprites::image("jorge.png", {7, 7}, art).pixelColor(3, 3);
        };
        QCOMPARE(middleIn({}), QColor(Qt::green));
        QCOMPARE(middleIn({{{{"jorge", plainPicture(Qt::red)}}}}), QColor(Qt::red));
        QVERIFY(middleIn(Art::asReceived()) != QColor(Qt::green));
    }

    void anOrnamentLiesUnderAPieceAndIsFadedBesideIt()
    {
        const Art art{{{{"snake", plainPicture(Qt::green)}, {"photo", plainPicture(Qt::red)}}}};
        Level level = *files::parseLevel("S.#H");
        const auto decorated = [&](int x) {
            infoOf(level).decoration = {{{x, 0}, "photo"}};
            return pictureOf(level, art);
        };
        const QImage bare = pictureOf(level, art);
        QCOMPARE(decorated(0), bare);
        QVERIFY(decorated(1) != bare && !shows(decorated(1), Qt::red));
        QVERIFY(shows(decorated(2), Qt::red));
    }

    void theExampleIsFlawlessAndTranslated()
    {
        const Pack example = *packs::loadPack(":/examples/regalo.paquete");
        QCOMPARE(packs::flawsOf(example), QStringList());
        QVERIFY(packs::warningsOf(example, sprites::stems()).empty());
        for (const char* language : {"en", "pt"})
            QCOMPARE(packs::coverageOf(packs::textsOf(example), example.translations[language]).missing, 0);
    }
};

PUERTAS_SUITE(PackArtTest)

} // namespace puertas::test

#include "packarttest.moc"
