#pragma once

#include "model/core/result.h"

#include <vector>

/// A file as one word of letters and digits, which no chat program or Markdown changes:
///
///     PUERTAS1Z, then in base 32: flags (1 byte), packed size (4), unpacked size (4), CRC-32 (4), zlib data
///
/// The reader skips every other character, so wrapped or quoted lines do no harm, and stops at the stated
/// size, so neither do words after it.
namespace puertas::files {

/// The most characters that the strictest of the common chat programs takes in one message.
inline constexpr int longestChatMessage = 2000;

struct CodePayload {
    QByteArray json;
    bool isByAuthor = false; ///< It is a run, and was made by whoever made its level.
};

QString encodeShareCode(const CodePayload& payload);

struct FoundCodes {
    struct Code {
        int line;
        Result<CodePayload> payload;
    };
    std::vector<Code> codes; ///< Whole or broken, in order. One that is repeated counts once.
    QString rest;            ///< The text with its whole codes blanked out.
};
/// For a text whose lines end in LF. It refuses more codes than a pack has levels, and, before unpacking
/// them, codes that together would pass the limit on a file.
Result<FoundCodes> findShareCodes(const QString& text);

/// Says why the code on some line was of no use.
QString passedOver(int line, const Failure& why);

} // namespace puertas::files
