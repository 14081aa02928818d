#pragma once

#include "resources/translating/messagefinder.h"
#include "resources/translating/showntexts.h"

/// What a translator has to mend in a window.
namespace puertas {

struct Flaw {
    enum class Kind { Untranslated, CutOff, BrokenPlaceholder };

    Kind kind;
    ShownText shown;

    bool operator==(const Flaw& other) const { return kind == other.kind && shown.area == other.shown.area; }
};

QString nameOf(Flaw::Kind kind);

/// The worst of each text that has any.
std::vector<Flaw> flawsIn(QWidget& window, MessageFinder& finder);
/// A frame round each, with the sign of its kind.
void paintFlaws(QPainter& painter, const std::vector<Flaw>& flaws);

/// A sentence for each mnemonic or shortcut that two things share.
QStringList keyClashesIn(const QWidget& window);

} // namespace puertas
