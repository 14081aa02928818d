#pragma once

#include <QStringList>

namespace puertas {

/// Makes every `QSettings()` keep its values in a JSON file that survives a full disk, which Qt's own
/// format does not. A damaged file is set aside. Returns what the user should be told about that.
QStringList openSettings();

} // namespace puertas
