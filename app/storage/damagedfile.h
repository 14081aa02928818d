#pragma once

#include <QString>

namespace puertas {

/// Sets a damaged file aside, and says what became of it.
QString setAsideDamaged(const QString& path);

} // namespace puertas
