#include "model/files/sharecode.h"

#include "model/core/limits.h"
#include "model/core/tr.h"

#include <QByteArrayView>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QtEndian>

#include <zlib.h>

namespace puertas::files {
namespace {

constexpr int codeVersion = 1;
constexpr QByteArrayView base32Digits = "abcdefghijklmnopqrstuvwxyz234567";
constexpr int bitsPerDigit = 5;

// Offsets in the header.
constexpr int packedSizeAt = 1;
constexpr int unpackedSizeAt = 5;
constexpr int checksumAt = 9;
constexpr int codeHeaderSize = 13;
constexpr char byAuthorFlag = 1;

const QRegularExpression& codeStart()
{
    static const QRegularExpression start(
        [] {
            const QString wrap = R"((?:\s*[\r\n][\s>]*)?)";
            return QString("PUERTAS").split(QString(), Qt::SkipEmptyParts).join(wrap) + wrap + R"((\d+))" +
                   wrap + 'Z';
        }(),
        QRegularExpression::CaseInsensitiveOption);
    return start;
}

QString toBase32(const QByteArray& bytes)
{
    QString digits;
    quint32 bits = 0;
    int count = 0;
    for (const char byte : bytes) {
        bits = bits << 8 | quint8(byte);
        for (count += 8; count >= bitsPerDigit; count -= bitsPerDigit)
            digits += QLatin1Char(base32Digits[bits >> (count - bitsPerDigit) & 31]);
    }
    return count > 0 ? digits + QLatin1Char(base32Digits[bits << (bitsPerDigit - count) & 31]) : digits;
}

QByteArray fromBase32(QStringView text)
{
    QByteArray bytes;
    quint32 bits = 0;
    int count = 0;
    for (const QChar character : text) {
        const qsizetype digit =
            character.unicode() < 128 ? base32Digits.indexOf(character.toLower().toLatin1()) : -1;
        if (digit < 0)
            continue;
        bits = bits << bitsPerDigit | quint32(digit);
        if ((count += bitsPerDigit) >= 8)
            bytes += char(bits >> (count -= 8));
    }
    return bytes;
}

/// Of the whole code but the checksum itself.
quint32 checksumOf(QByteArray bytes)
{
    bytes.remove(checksumAt, sizeof(quint32));
    return crc32(0, reinterpret_cast<const Bytef*>(bytes.constData()), bytes.size());
}

} // namespace

QString encodeShareCode(const CodePayload& payload)
{
    const QByteArray packed = qCompress(payload.json, 9).mid(sizeof(quint32)); // Less Qt's own prefix.
    QByteArray bytes = QByteArray(codeHeaderSize, 0) + packed;
    bytes[0] = payload.isByAuthor ? byAuthorFlag : 0;
    qToBigEndian(quint32(packed.size()), bytes.data() + packedSizeAt);
    qToBigEndian(quint32(payload.json.size()), bytes.data() + unpackedSizeAt);
    const quint32 checksum = checksumOf(bytes);
    qToBigEndian(checksum, bytes.data() + checksumAt);
    return QString("PUERTAS%1Z").arg(codeVersion) + toBase32(bytes);
}

bool hasShareCode(const QString& text)
{
    return text.contains(codeStart());
}

Result<CodePayload> decodeShareCode(const QString& text)
{
    const Failure cut{Tr::tr("El código está cortado o le cambiaron algo. Copialo entero otra vez.")};
    const QRegularExpressionMatch start = codeStart().match(text);
    if (start.captured(1).toInt() == 0)
        return cut;
    if (start.captured(1).toInt() != codeVersion)
        return Failure{
            Tr::tr("El código es de una versión más nueva de Puertas. Actualizá el programa para abrirlo."),
            Failure::Cause::NewerVersion};

    QByteArray bytes = fromBase32(QStringView(text).sliced(start.capturedEnd()));
    const auto numberAt = [&](int offset) { return qFromBigEndian<quint32>(bytes.constData() + offset); };
    if (bytes.size() < codeHeaderSize || bytes.size() - codeHeaderSize < numberAt(packedSizeAt))
        return cut;
    bytes.truncate(codeHeaderSize + qsizetype(numberAt(packedSizeAt)));
    if (checksumOf(bytes) != numberAt(checksumAt))
        return cut;
    if (numberAt(unpackedSizeAt) > limits::fileBytes)
        return fileTooLarge();

    QByteArray json(numberAt(unpackedSizeAt), 0);
    uLongf size = json.size();
    if (uncompress(reinterpret_cast<Bytef*>(json.data()), &size,
                   reinterpret_cast<const Bytef*>(bytes.constData() + codeHeaderSize),
                   numberAt(packedSizeAt)) != Z_OK ||
        qsizetype(size) != json.size())
        return cut;
    return CodePayload{json, (bytes[0] & byAuthorFlag) != 0};
}

} // namespace puertas::files
