#pragma once

#include "editor/window/tab.h"

class QDockWidget;
class QMainWindow;
class QScrollArea;
class QUndoView;

namespace puertas::editor {

/// The panels around the canvas. They show the current tab's widgets, and stay away while there is none.
class Docks : public QObject {
    Q_OBJECT

public:
    explicit Docks(QMainWindow& window);

    /// The tab being left, if any, must still be alive.
    void follow(Tab* tab);
    QList<QAction*> toggles() const;
    void revealProblems();
    /// Makes the docks narrow when the window becomes small, and gives them their room back when it grows.
    void fitWindow();

    /// The window's state with the docks as the user arranged them, even while they are away.
    QByteArray arrangement() const;
    void restore(const QByteArray& arrangement);

private:
    QDockWidget* addDock(const QString& name, const Text& title, Qt::DockWidgetArea area, QWidget* content);
    /// Moves the properties and the history to the side of one dock, if they are on that of another.
    void movePropertiesFrom(QDockWidget* leaving, QDockWidget* joining);
    void fitPalette();
    void putAway();
    void bringBack();

    QMainWindow& m_window;
    QScrollArea* m_palette;
    QScrollArea* m_properties;
    QScrollArea* m_report;
    QUndoView* m_history;
    QList<QDockWidget*> m_docks;
    QDockWidget* m_paletteDock = nullptr;
    QDockWidget* m_historyDock = nullptr;
    QDockWidget* m_problemsDock = nullptr;
    QDockWidget* m_propertiesDock = nullptr;
    std::optional<QByteArray> m_arrangementPutAway;
    bool m_isCompact = false;
};

} // namespace puertas::editor
