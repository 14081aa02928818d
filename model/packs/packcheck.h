#pragma once

#include "model/pack.h"

#include <set>

namespace puertas::packs {

/// Those of its portraits and ornaments, whether it has them or not.
std::set<QString> picturesNamedIn(const Pack& pack);

/// The warnings about a pack itself, and not about its levels: chapters that ask for more stars than can be
/// had, pictures that are neither the pack's nor among the built-in ones, and stale translations.
Problems warningsOf(const Pack& pack, const QStringList& builtInPictures);

} // namespace puertas::packs
