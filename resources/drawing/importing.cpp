#include "resources/drawing/importing.h"

#include "model/core/tr.h"
#include "model/files/disk.h"
#include "model/rules/core/limits.h"
#include "resources/drawing/sprites.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFileInfo>
#include <QImageReader>
#include <QSvgRenderer>

namespace puertas {
namespace {

constexpr QSize largestPicture(limits::pictureSide, limits::pictureSide);
constexpr int mostSourceMebibytes = 64;
// A JPEG is shrunk while it is decoded, so it may be larger.
constexpr int mostJpegMegapixels = 210;
constexpr int mostPngMegapixels = 32;

Result<QImage> decodePixels(QImageReader& reader)
{
    const QSize size = reader.size();
    const int most = reader.format() == "png" ? mostPngMegapixels : mostJpegMegapixels;
    //: %1 is the most megapixels that an imported picture may have.
    if (qint64(size.width()) * size.height() > most * qint64(1'000'000))
        return Failure{Tr::tr("La imagen es demasiado grande: el límite es %1 megapíxeles.").arg(most)};
    if (size.boundedTo(largestPicture) != size)
        reader.setScaledSize(size.scaled(largestPicture, Qt::KeepAspectRatio).expandedTo({1, 1}));
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull())
        return Failure{Tr::tr("La imagen está cortada o dañada.")};
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    image.convertToColorSpace(QColorSpace::SRgb);
    return image;
}

Result<QImage> decodePicture(const QString& path)
{
    const QFileInfo file(path);
    if (!file.isFile() || !file.isReadable())
        return Failure{Tr::tr("No es un archivo que se pueda leer.")};
    if (file.size() > mostSourceMebibytes * qint64(1024 * 1024))
        return Failure{Tr::tr("El límite de una imagen es %1 MiB.").arg(mostSourceMebibytes)};
    if (const QByteArray format = QImageReader::imageFormat(path); format == "png" || format == "jpeg") {
        QImageReader reader(path, format);
        return decodePixels(reader);
    }
    QSvgRenderer drawing;
    if (const Result<QByteArray> bytes = files::readBytes(path);
        !bytes || !bytes->contains("<svg") || !drawing.load(*bytes) || drawing.viewBoxF().isEmpty())
        return Failure{Tr::tr("No es una imagen PNG, JPEG ni SVG. Guardala en uno de esos formatos.")};
    const QSizeF size = drawing.viewBoxF().size().scaled(largestPicture, Qt::KeepAspectRatio);
    QImage image(size.toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawing.render(&painter);
    painter.end();
    return image;
}

QByteArray encodePicture(const QImage& image, const char* format, int quality = -1)
{
    QByteArray bytes;
    QBuffer buffer(&bytes);
    image.save(&buffer, format, quality);
    return bytes;
}

} // namespace

Result<QImage> loadPicture(const QString& path)
{
    const Result<QImage> image = decodePicture(path);
    return image ? image : files::inFile(path, image.failure());
}

QSize storedSizeOf(const QString& stem)
{
    constexpr qreal pixelsPerUnit = 3;
    if (stem == Skin::cover || stem == Skin::closing)
        return {1280, 720};
    if (stem == Skin::chart)
        return {limits::pictureSide, 900};
    if (!sprites::exists(sprites::named(stem)))
        return {512, 512};
    const QSizeF size = sprites::sizeOf(sprites::named(stem)) * pixelsPerUnit;
    return size.scaled(size.boundedTo(largestPicture / 2), Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
}

Result<PackPicture> cutPicture(const QImage& source, const QRectF& part, QSize size)
{
    constexpr int jpegQuality = 85;
    const QRect kept = part.toRect() | QRect(part.topLeft().toPoint(), QSize(1, 1));
    const QRect present = kept & source.rect();
    const QSize pixels = size.width() < kept.width() ? size : kept.size();
    const QRect place =
        QTransform::fromScale(qreal(pixels.width()) / kept.width(), qreal(pixels.height()) / kept.height())
            .mapRect(present.translated(-kept.topLeft()));

    // A new image has none of the source's texts or profiles.
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter(&image).drawImage(
        place, source.copy(present).scaled(place.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    const QByteArray lossless = encodePicture(image, "png");
    const QByteArray lossy = sprites::isOpaque(image) ? encodePicture(image, "jpeg", jpegQuality) : lossless;
    return PackPicture::of(!lossy.isEmpty() && 2 * lossy.size() < lossless.size() ? lossy : lossless);
}

} // namespace puertas
