#pragma once

#include "resources/language/tsfile.h"

namespace puertas {

/// How many translations that were there before went into new catalogues.
struct CarriedOver {
    int matched = 0;
    int vanished = 0; ///< The program no longer has their text, so they are only kept.
    int missing = 0;  ///< The messages that are still to be translated.
};

/// Fills in blank catalogues from as many earlier ones, by source text, whatever its context or its file.
/// Work that matches no message stays in its file, as vanished.
CarriedOver carryOver(const std::vector<ts::Catalogue>& earlier, std::vector<ts::Catalogue>& blank);

/// Writes a `.ts` file for each part, named after that path: every message, with its English as a comment.
/// Those that are there already are carried over, and any other file in their place is refused.
Result<CarriedOver> saveTranslationTemplate(const QString& path);

} // namespace puertas
