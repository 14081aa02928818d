#include "model/files/sharecode.h"

#include "model/core/tr.h"
#include "model/files/disk.h"
#include "model/rules/core/limits.h"

#include <QByteArrayView>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QSet>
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
            const QString wrap = R"((?:\h*+\n[\s>]*+)?)";
            return QString("PUERTAS").split(QString(), Qt::SkipEmptyParts).join(wrap) + wrap + R"((\d++))" +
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

/// Negative for any other character.
qsizetype digitOf(QChar character)
{
    return character.unicode() < 128 ? base32Digits.indexOf(character.toLower().toLatin1()) : -1;
}

quint32 numberAt(const QByteArray& bytes, int offset)
{
    return qFromBigEndian<quint32>(bytes.constData() + offset);
}

/// The bytes of the code that a text begins with, which it moves past. Nothing if the text ends first.
QByteArray takeBytes(QStringView& text)
{
    QByteArray bytes;
    quint32 bits = 0;
    int count = 0;
    while (bytes.size() < codeHeaderSize || bytes.size() - codeHeaderSize < numberAt(bytes, packedSizeAt)) {
        if (text.isEmpty())
            return {};
        const qsizetype digit = digitOf(text.front());
        text = text.sliced(1);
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

/// A code is interrupted if, after its first stretch of digits, other words come before another long stretch.
Failure whyBroken(QStringView text)
{
    constexpr int longerThanAWord = 20;
    const auto isDigit = [](QChar character) { return digitOf(character) >= 0; };
    bool hasOtherWords = false;
    for (auto at = std::ranges::find_if_not(text, isDigit); at != text.end();) {
        const auto word = std::find_if(at, text.end(), isDigit);
        at = std::find_if_not(word, text.end(), isDigit);
        if (at - word >= longerThanAWord && hasOtherWords)
            return {Tr::tr("Hay otro texto en medio del código, como cuando un chat parte un mensaje largo. "
                           "Pedí que te lo manden como archivo.")};
        hasOtherWords = hasOtherWords || at - word < longerThanAWord;
    }
    return {Tr::tr("El código está cortado o le cambiaron algo. Copialo entero otra vez.")};
}

/// What stands for a code in the text around it. Later lines keep their numbers, unless the code alone would
/// take the text near the limit of a board.
QString blankFor(QStringView code)
{
    const qsizetype breaks = code.count('\n');
    return ' ' + QString(breaks < limits::boardLines / 2 ? breaks : 1, '\n');
}

Result<CodePayload> unpacked(const QByteArray& bytes)
{
    QByteArray json(numberAt(bytes, unpackedSizeAt), 0);
    uLongf size = json.size();
    if (uncompress(reinterpret_cast<Bytef*>(json.data()), &size,
                   reinterpret_cast<const Bytef*>(bytes.constData() + codeHeaderSize),
                   numberAt(bytes, packedSizeAt)) != Z_OK ||
        qsizetype(size) != json.size())
        return whyBroken({});
    return CodePayload{json, (bytes[0] & byAuthorFlag) != 0};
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

Result<FoundCodes> findShareCodes(const QString& text)
{
    FoundCodes found;
    qsizetype restBegins = 0;
    QSet<QByteArray> seen;
    qint64 unpackedSize = 0;
    int line = 1;
    qsizetype counted = 0;
    QRegularExpressionMatchIterator starts = codeStart().globalMatch(text);
    for (int count = 1; starts.hasNext(); ++count) {
        //: %1 is the most share codes that one text may hold.
        if (count > limits::packLevels)
            return Failure{Tr::tr("El límite de códigos en un texto es %1.").arg(limits::packLevels)};
        const QRegularExpressionMatch start = starts.next();
        const qsizetype end = starts.hasNext() ? starts.peekNext().capturedStart() : text.size();
        const QStringView digits = QStringView(text).first(end).sliced(start.capturedEnd());
        line += int(QStringView(text).first(start.capturedStart()).sliced(counted).count('\n'));
        counted = start.capturedStart();

        QStringView after = digits;
        const QByteArray bytes = takeBytes(after);
        if (start.captured(1).toInt() > codeVersion) {
            found.codes.push_back(
                {line,
                 Failure{
                     Tr::tr(
                         "El código es de una versión más nueva de Puertas. Actualizá el programa para abrirlo."),
                     Failure::Cause::NewerVersion}});
        } else if (bytes.isEmpty() || checksumOf(bytes) != numberAt(bytes, checksumAt)) {
            found.codes.push_back({line, whyBroken(digits)});
        } else {
            found.rest += QStringView(text).first(start.capturedStart()).sliced(restBegins);
            restBegins = end - after.size();
            found.rest += blankFor(QStringView(text).first(restBegins).sliced(start.capturedStart()));
            if (seen.contains(bytes))
                continue;
            seen << bytes;
            if ((unpackedSize += numberAt(bytes, unpackedSizeAt)) > limits::fileBytes)
                return fileTooLarge();
            found.codes.push_back({line, unpacked(bytes)});
        }
    }
    found.rest += QStringView(text).sliced(restBegins);
    return found;
}

QString passedOver(int line, const Failure& why)
{
    //: %1 is the line number of a skipped share code, and %2 a sentence with the reason.
    return Tr::tr("Se pasó por alto el código de la línea %1. %2").arg(line).arg(why.message);
}

} // namespace puertas::files
