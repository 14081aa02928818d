#pragma once

#include "model/pack.h"

/// The levels and packs that the user keeps. No text of theirs chooses a path.
namespace puertas::packs {

/// Only the letters and digits of a name, for a file to be called by.
QString stemFor(const QString& name);

/// Puts someone else's level in a subfolder of the user's levels, under a free name, unless it is there
/// already. Returns its path.
Result<QString> keepLevel(const Level& level);

/// Two packs are editions of one another if they have one name and one author, and there is more to show it:
/// a named author has numbered them differently, or half of the smaller one's levels are in the other.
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

} // namespace puertas::packs
