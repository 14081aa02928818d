#pragma once

#include "model/pack.h"

/// The levels and packs that the user keeps. No text of theirs chooses a path.
namespace puertas::packs {

/// Only the letters and digits of a name, for a file to be called by.
QString stemFor(const QString& name);

/// Puts someone else's level in a subfolder of the user's levels, under a free name, unless it is there
/// already. Returns its path.
Result<QString> keepLevel(const Level& level);
bool wasReceived(const QString& path);

/// The editions of a pack share a name and an author. One without a name is like no other.
QString identityOf(const Pack& pack);
/// Where the pack of that identity is kept, if it is.
QString pathOfPack(const QString& identity);
Result<Pack> loadPack(const QString& path);
/// In place of any other edition.
[[nodiscard]] std::optional<Failure> install(const Pack& pack);

} // namespace puertas::packs
