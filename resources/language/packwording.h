#pragma once

#include "model/packs/outline.h"
#include "model/packs/texts.h"

/// What both windows say about a pack.
namespace puertas {

/// The numbers of the levels with these indices, or of the first few.
QString levelNumbers(const std::vector<int>& indices);

/// Such as `Nivel 2: consejo`.
QString placeOf(const packs::PackText& text);

/// In a sentence or a few.
QString describe(const packs::Changes& changes);

} // namespace puertas
