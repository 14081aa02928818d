#pragma once

#include "resources/language/tsfile.h"

#include <array>

/// What there is to translate, and the files that it is shared out in.
namespace puertas {

/// A language has a catalogue for each, so that a volunteer can finish one.
enum class CataloguePart { Game, Stories, Editor };
inline constexpr std::array catalogueParts{CataloguePart::Game, CataloguePart::Stories,
                                           CataloguePart::Editor};

/// The language that the code is written in.
inline const QString sourceLanguage = "es";

QString nameOf(CataloguePart part);

/// Such as `puertas_fr` or `puertas-stories_fr`.
QString catalogueName(CataloguePart part, const QString& code);
/// The file of a part that goes with that of any other.
QString pathOfPart(CataloguePart part, const QString& siblingPath);
/// Whether the program would look for a file of that name.
bool isNamedAsCatalogue(const QString& path);
/// The code that a catalogue's name ends in. Empty if it has none.
QString languageOfCatalogue(const QString& path);

/// With their contexts and notes, and in English.
const std::vector<ts::Message>& messagesOf(CataloguePart part);

/// Matches `%1`, `%L1` and `%n`, and captures the digit or the `n`. A `%70` is a percentage.
const QRegularExpression& placeholderPattern();
/// Whether a translation has the placeholders of its source, and no others. A plural form may spell its count
/// out.
bool keepsPlaceholders(const QString& source, const QString& translation, bool isPlural);

} // namespace puertas
