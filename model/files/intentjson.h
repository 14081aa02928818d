#pragma once

#include "model/files/jsonnode.h"
#include "model/snake/intent.h"

namespace puertas::files {

inline const QString intentKey = "intent";

/// Release 1 let a designer keep anything under this key. So for whatever is not wholly an intent, it gives
/// an empty one, and the key stays an unknown one.
snake::Intent readIntent(const JsonNode& node);
QByteArray writeIntent(const snake::Intent& intent);

} // namespace puertas::files
