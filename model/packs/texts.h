#pragma once

#include "model/pack.h"

#include <functional>

/// What a pack says to its player, and its translations.
namespace puertas::packs {

struct PackText {
    enum class Kind { Name, Description, Closing, Chapter, LevelName, Briefing, Tip, Sign, Speaker, Speech };

    QString text;
    Kind kind;
    int level = 0; ///< The index of its level, or of its chapter's first.
};

/// The limit of a text, and so of its translations.
int longestText(PackText::Kind kind);

/// In the order in which a player meets them, each only once.
std::vector<PackText> textsOf(const Pack& pack);

/// What it returns is cut to the limit of the text.
using Reword = std::function<QString(const QString&)>;
Level reworded(Level level, const Reword& reword);
Pack reworded(Pack pack, const Reword& reword);

/// The code of the language that a pack is written in. One that does not say is taken to be in Spanish.
QString sourceLanguageOf(const Pack& pack);
/// What a pack that is begun now says of its language, which is taken to be the program's.
QString languageOfNewPack();
/// A text in the nearest language that the pack has it in: that very one, its base or another region's,
/// English, Spanish, or else as it was written.
QString translated(const Pack& pack, const QString& text, const QString& language);

/// As if it had been written in a language that it is wholly translated into, and translated from that.
Pack writtenIn(const Pack& pack, const QString& language);

/// How far a pack's translation into one language has got.
struct Coverage {
    int missing = 0;
    int toReview = 0;
    QStringList stale = {}; ///< The texts that are translated, and that the pack no longer has.
};
Coverage coverageOf(const std::vector<PackText>& texts, const Translations& translations);

/// For a pack that has been edited: a text whose wording changed keeps its translations, marked for review.
void carryTranslations(const Pack& before, Pack& after);
/// Gives each stale translation, for review, to a text that has none and reads nearly like the one it was
/// made for.
void adoptStaleTranslations(const std::vector<PackText>& texts, Translations& translations);

} // namespace puertas::packs
