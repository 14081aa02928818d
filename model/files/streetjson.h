#pragma once

#include "model/files/jsonnode.h"
#include "model/halloween/street.h"

namespace puertas::files {

inline const QString streetFormat = "puertas-street";

halloween::Street readStreet(const JsonNode& node);
QByteArray writeStreet(const halloween::Street& street);

} // namespace puertas::files
