#pragma once

#include "model/level.h"

class QWidget;

/// They start beside the level's file, or in the user's own folder of levels. Cancelling gives nothing.
namespace puertas::editor {

QStringList askWhatToOpen(QWidget* parent, const QString& currentPath);
QString askWhereToSave(QWidget* parent, const Level& level, const QString& currentPath);
QString askWhereToExport(QWidget* parent, const Level& level, const QString& currentPath);

} // namespace puertas::editor
