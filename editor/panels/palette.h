#pragma once

#include "resources/language/wording.h"

#include <QListWidget>

namespace puertas::editor {

/// The things that can be put in a level, with their pictures. They are clicked, dragged onto the canvas,
/// or chosen with the digit keys: past the tenth, with Ctrl.
class Palette : public QListWidget {
    Q_OBJECT

public:
    /// Two columns of icons, and a scroll bar. Up to this width it shows no names.
    static constexpr int iconsOnlyWidth = 96;

    Palette();

    /// Returns the entry's shortcut, which works wherever it is added.
    QAction* addEntry(const QString& sprite, const Text& name, const Text& explanation);
    const QList<QAction*>& shortcuts() const { return m_shortcuts; }
    bool showsNames() const { return width() > iconsOnlyWidth; }
    /// What it takes to show them all, in two columns.
    int heightWithNames() const { return (count() + 1) / 2 * rowHeight() + 2 * frameWidth(); }

signals:
    /// Also when it is the entry that was current already.
    void chosen();

protected:
    void resizeEvent(QResizeEvent* event) override;
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override;

private:
    int rowHeight() const { return std::max(30, 2 * fontMetrics().height() - 2); }

    QList<QAction*> m_shortcuts;
};

} // namespace puertas::editor
