#pragma once

#include "model/core/result.h"

namespace puertas {

/// How many translations of a file that was there before went into a new template.
struct CarriedOver {
    int matched = 0;
    int vanished = 0; ///< The program no longer has their text, so they are only kept.
    int missing = 0;  ///< The messages that are still to be translated.
};

/// Writes a `.ts` file to translate in: every message, with its English as a comment.
///
/// If there is one at that path, its language, translations and comments are carried over by source text,
/// whatever their context, and those that match no message stay as vanished ones. Any other file is refused.
Result<CarriedOver> saveTranslationTemplate(const QString& path);

} // namespace puertas
