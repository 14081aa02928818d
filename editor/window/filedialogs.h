#pragma once

#include "model/pack.h"

class QWidget;

/// They start beside the level's file, or in the user's own folder of levels. Cancelling gives nothing.
namespace puertas::editor {

QStringList askWhatToOpen(QWidget* parent, const QString& currentPath);
/// It has the level's own extension, or `.json`, or one of an export.
QString askWhereToSave(QWidget* parent, const Work& work, const QString& currentPath);
/// The kind of file with that extension, if any, is offered first.
QString askWhereToExport(QWidget* parent, const Work& work, const QString& currentPath,
                         const QString& suffix);

bool isExportName(const Work& work, const QString& path);

} // namespace puertas::editor
