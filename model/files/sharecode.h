#pragma once

#include "model/core/result.h"

/// A file as one word of letters and digits, which no chat program or Markdown changes:
///
///     PUERTAS1Z, then in base 32: flags (1 byte), packed size (4), unpacked size (4), CRC-32 (4), zlib data
///
/// The reader skips every other character, so wrapped or quoted lines do no harm, and stops at the stated
/// size, so neither do words after it.
namespace puertas::files {

struct CodePayload {
    QByteArray json;
    bool isByAuthor = false; ///< It is a run, and was made by whoever made its level.
};

QString encodeShareCode(const CodePayload& payload);

bool hasShareCode(const QString& text);
/// The first one in a text. What it would unpack to is bounded first, by the limit on a file.
Result<CodePayload> decodeShareCode(const QString& text);

} // namespace puertas::files
