#pragma once

#include <QStringList>

class QMainWindow;

/// What the editor remembers from one run to the next, in QSettings.
namespace puertas::editor::session {

struct OpenFiles {
    QStringList paths;
    QString current;
};

OpenFiles openFiles();
void setOpenFiles(const OpenFiles& files);

/// Those that still exist, latest first.
QStringList recentFiles();
void addRecentFile(const QString& path);

void restoreLayout(QMainWindow& window);
void saveLayout(const QMainWindow& window);

} // namespace puertas::editor::session
