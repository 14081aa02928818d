#pragma once

#include "model/skin.h"

#include <QBuffer>
#include <QImage>

namespace puertas::test {

inline QByteArray encoded(const QImage& image, const char* format)
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

inline QImage filled(const QColor& color, QSize size = {8, 8})
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(color);
    return image;
}

inline PackPicture plainPicture(const QColor& color)
{
    return *PackPicture::of(encoded(filled(color), "png"));
}

/// As a phone saves a photo taken upright: lying on its side, with a note to turn it and one of its place.
/// Upright it is 200×400, red above and blue below.
inline QByteArray phonePhoto()
{
    QImage sideways = filled(Qt::blue, {400, 200});
    for (int y = 0; y < 200; ++y)
        for (int x = 0; x < 200; ++x)
            sideways.setPixelColor(x, y, Qt::red);
    const QByteArray exif =
        QByteArray::fromHex("457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000") +
        "Calle Falsa 123";
    return encoded(sideways, "jpeg").insert(2, QByteArray::fromHex("ffe100") + char(exif.size() + 2) + exif);
}

/// Whether a colour is another but for what JPEG does to it.
inline bool isNear(const QColor& a, const QColor& b)
{
    return std::abs(a.red() - b.red()) + std::abs(a.green() - b.green()) + std::abs(a.blue() - b.blue()) < 24;
}

inline bool shows(const QImage& image, const QColor& color)
{
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (image.pixelColor(x, y) == color)
                return true;
    return false;
}

} // namespace puertas::test
