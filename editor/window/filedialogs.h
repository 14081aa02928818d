#pragma once

#include "model/level.h"

class QWidget;

/// They start beside the level's file, or in the user's own folder of levels. Cancelling gives nothing.
namespace puertas::editor {

QStringList askWhatToOpen(QWidget* parent, const QString& currentPath);
/// It has the level's own extension, or `.json`, or one of an export.
QString askWhereToSave(QWidget* parent, const Level& level, const QString& currentPath);
QString askWhereToExport(QWidget* parent, const Level& level, const QString& currentPath);

bool isExportName(const Level& level, const QString& path);

} // namespace puertas::editor
