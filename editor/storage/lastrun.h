#pragma once

#include <QStringList>

/// What the editor remembers from one run to the next, in QSettings.
namespace puertas::editor::lastrun {

struct OpenFiles {
    QStringList paths;
    QString current;
};

OpenFiles openFiles();
void setOpenFiles(const OpenFiles& files);

/// Those that still exist, latest first.
QStringList recentFiles();
void addRecentFile(const QString& path);

/// As a QMainWindow saves them.
struct Layout {
    QByteArray geometry;
    QByteArray state;
};

Layout layout();
void setLayout(const Layout& layout);

} // namespace puertas::editor::lastrun
