#pragma once

#include "model/packs/outline.h"

/// The levels and packs that the user keeps. No text of theirs chooses a path.
namespace puertas::packs {

/// Only the letters and digits of a name, for a file to be called by.
QString stemFor(const QString& name);

/// Puts someone else's level in a subfolder of the user's levels, under a free name, unless it is there
/// already. Returns its path.
Result<QString> keepLevel(const Level& level);

/// Whether they are equal, or their outlines are of editions of one another.
bool areEditions(const Pack& a, const Pack& b);
/// That of the installed pack of which this is an edition, or else a free one. It reads files.
QString idFor(const Pack& pack);
QString pathOfPack(const QString& id);
Result<Pack> loadPack(const QString& path);

/// The edition that it replaces is kept, to be brought back.
[[nodiscard]] std::optional<Failure> install(const Pack& pack, const QString& id);
/// The path of the edition that was replaced just before this one was or, if it has not been, of the latest
/// that was. Empty if there is none.
QString editionBefore(const Pack& pack, const QString& id);
/// With all its editions.
[[nodiscard]] std::optional<Failure> uninstall(const QString& id);

/// Remembers the edition that its author has sent out. A nameless pack has no editions.
[[nodiscard]] std::optional<Failure> noteSent(const Pack& pack);
/// Likewise. Returns a sentence for each level that cannot be won, and one if it could not be noted.
QStringList send(const Pack& pack);
/// The last that was sent under this pack's name and author.
std::optional<Outline> lastSent(const Pack& pack);

} // namespace puertas::packs
