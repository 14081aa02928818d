#include "model/skin.h"

#include "model/core/tr.h"
#include "model/rules/core/limits.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <zlib.h>

namespace puertas {
namespace {

constexpr QByteArrayView pngSignature = "\x89PNG\r\n\x1a\n";
constexpr QByteArrayView jpegSignature = "\xff\xd8";
constexpr int mebibyte = 1024 * 1024;

template <typename Number>
Number bigEndianAt(QByteArrayView bytes, qsizetype offset)
{
    return qFromBigEndian<Number>(bytes.data() + offset);
}

/// Invalid unless every chunk is whole. Little room is left for text and profiles, which unpack without
/// bound.
QSize sizeOfPng(QByteArrayView rest)
{
    constexpr qsizetype framing = 12; // A length, a type and a checksum.
    constexpr qsizetype headerLength = 13;
    qsizetype roomForExtras = 64 * 1024;
    QSize size;
    for (bool isFirst = true; rest.size() >= framing && roomForExtras >= 0; isFirst = false) {
        const qsizetype length = bigEndianAt<quint32>(rest, 0);
        const QByteArrayView type = rest.sliced(4, 4);
        if (length > rest.size() - framing || isFirst != (type == "IHDR" && length == headerLength) ||
            crc32(0, reinterpret_cast<const Bytef*>(type.data()), length + 4) !=
                bigEndianAt<quint32>(rest, length + 8))
            break;
        if (isFirst)
            size = {bigEndianAt<qint32>(rest, 8), bigEndianAt<qint32>(rest, 12)};
        if (type == "IEND")
            return size;
        roomForExtras -= type == "IDAT" ? 0 : length;
        rest = rest.sliced(length + framing);
    }
    return {};
}

/// Invalid unless it has one frame and an end. Each scan is a pass over all the pixels, so they must be few.
QSize sizeOfJpeg(QByteArrayView rest)
{
    constexpr int mostScans = 64;
    constexpr int frameLength = 8;
    QSize size;
    while (rest.size() >= 4 && rest.front() == '\xff') {
        const auto marker = quint8(rest[1]);
        const qsizetype length = marker == 0xff ? -1 : bigEndianAt<quint16>(rest, 2); // 0xff is padding.
        if (marker == 0xda)
            return rest.contains("\xff\xd9") && rest.count("\xff\xda") <= mostScans ? size : QSize();
        if (length > rest.size() - 2)
            break;
        if (marker >= 0xc0 && marker <= 0xc2) {
            if (size.isValid() || length < frameLength)
                break;
            size = {bigEndianAt<quint16>(rest, 7), bigEndianAt<quint16>(rest, 5)};
        }
        rest = rest.sliced(length + 2);
    }
    return {};
}

} // namespace

Result<PackPicture> PackPicture::of(const QByteArray& bytes)
{
    //: %1 is the largest size allowed for a picture's file, in mebibytes.
    if (bytes.size() > limits::pictureBytes)
        return Failure{Tr::tr("El límite de una imagen es %1 MiB.").arg(limits::pictureBytes / mebibyte)};
    PackPicture picture;
    if (bytes.startsWith(pngSignature))
        picture.m_size = sizeOfPng(QByteArrayView(bytes).sliced(pngSignature.size()));
    else if (bytes.startsWith(jpegSignature))
        picture.m_size = sizeOfJpeg(QByteArrayView(bytes).sliced(jpegSignature.size()));
    else
        return Failure{Tr::tr("Tiene que ser una imagen PNG o JPEG, en base 64.")};

    const QSize size = picture.m_size;
    if (size.isEmpty())
        return Failure{Tr::tr("La imagen está cortada o dañada. Volvé a ponerla desde el editor.")};
    //: %1 and %2 are the picture's width and height in pixels, and %3 the most for either.
    if (std::max(size.width(), size.height()) > limits::pictureSide)
        return Failure{Tr::tr("La imagen mide %1×%2, y el límite es %3 píxeles de lado.")
                           .arg(size.width())
                           .arg(size.height())
                           .arg(limits::pictureSide)};
    picture.m_bytes = bytes;
    picture.m_digest = QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
    return picture;
}

const char* PackPicture::format() const
{
    return m_bytes.startsWith(pngSignature) ? "png" : "jpeg";
}

std::optional<Failure> exceededLimit(const Skin& skin)
{
    //: %1 is the most pictures that a level pack may have.
    if (skin.pictures.size() > limits::pictures)
        return Failure{Tr::tr("El límite de imágenes de un paquete es %1.").arg(limits::pictures)};
    qsizetype bytes = 0;
    for (const PackPicture& picture : skin.pictures)
        bytes += picture.bytes().size();
    //: %1 is the largest total size of a pack's pictures, in mebibytes.
    if (bytes > limits::allPictureBytes)
        return Failure{Tr::tr("Las imágenes de un paquete pueden sumar hasta %1 MiB. Quitá alguna.")
                           .arg(limits::allPictureBytes / mebibyte)};
    return std::nullopt;
}

} // namespace puertas
