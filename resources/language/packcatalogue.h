#pragma once

#include "model/pack.h"
#include "resources/language/tsfile.h"

/// A pack's texts as a Qt Linguist file, for a friend to translate.
namespace puertas {

/// A translation that needs review is an unfinished one.
ts::Catalogue catalogueOf(const Pack& pack, const QString& language);

/// Takes in what is translated in a file, under the file's language or, if it names none, the one given. A
/// translation of a text that has been reworded since goes to that text, for review. Returns how many it has.
Result<int> importTranslations(Pack& pack, const ts::Catalogue& catalogue, const QString& language);

} // namespace puertas
