#pragma once

#include "editor/canvas/canvas.h"
#include "editor/panels/palette.h"
#include "editor/panels/reportpanel.h"
#include "resources/drawing/art.h"
#include "resources/language/actions.h"

#include <QActionGroup>
#include <QMimeData>

#include <memory>

namespace puertas::editor {

/// All that is particular to one kind of level, for one document. The window borrows its widgets and
/// actions while its tab is current, so it must be destroyed before the window's docks.
///
/// A subclass owns a scene, a view of it, a form and a report, and each of those observes the document by
/// itself. It adds tools, which turn gestures into previews, and commands, which edit at once.
class LevelEditor : public QObject {
    Q_OBJECT

public:
    virtual LevelScene& scene() = 0;
    virtual Canvas& canvas() = 0;
    virtual QWidget& properties() = 0;
    virtual ReportPanel& report() = 0;
    /// The canvas, or something that holds it.
    virtual QWidget& centre() { return canvas(); }
    /// What goes under that.
    QWidget& footer() { return m_footer; }
    Palette& palette() { return m_palette; }
    QList<QAction*> tools() const { return m_toolActions.actions(); }
    /// The commands of the level's own menu. Those with an icon also go in the tool bar.
    const QList<QAction*>& commands() const { return m_commands; }

    // These three need a selection.
    virtual std::unique_ptr<QMimeData> copy() const = 0;
    virtual void removeSelection() = 0;
    virtual void duplicate() = 0;

    virtual void selectAll() = 0;
    /// False if the data is not from copy() on this kind of level.
    virtual bool paste(const QMimeData& data) = 0;
    /// For a level that came as text from another program. False if it is better opened than pasted.
    virtual bool pasteLevel(const Level&) { return false; }

    /// The level as a play-test gets it.
    virtual Level playable() const { return m_document.level(); }
    /// None if it is a replay of another game.
    virtual std::vector<marks::Trail> trailsOf(const Replay& replay) const = 0;
    /// Once a play-test's path is on show.
    virtual void reviewPlayTest(const Replay&) {}

    /// Has all its widgets show the level in this art.
    void wear(const Art& art);
    /// Before any command: a number that is being typed counts, and a drag under way does not.
    void settle();
    /// Selects a problem's place and brings it into view.
    void goTo(const Place& place);

signals:
    /// For a play-test that goes on from the end of a recording.
    void headStartRequested(const puertas::Replay& soFar);
    void artChanged();

protected:
    explicit LevelEditor(Document& document);

    Document& document() const { return m_document; }
    /// What there is to select at a place.
    virtual Selection selectionAt(const Place& place) const = 0;

    QAction* addTool(const ActionSpec& spec, std::unique_ptr<Tool> tool);
    /// With its layer, and the bar that shows while it is in use.
    void addDecorateTool();
    void use(QAction* tool);
    void addToFooter(QWidget* widget);
    QAction* addCommand(const ActionSpec& spec, std::function<void()> run);
    /// Returns its shortcut.
    QAction* addToPalette(const QString& sprite, const Text& name, const Text& explanation);

private:
    Document& m_document;
    std::map<QAction*, std::unique_ptr<Tool>> m_tools;
    QActionGroup m_toolActions{nullptr};
    QList<QAction*> m_commands;
    Palette m_palette;
    QWidget m_footer;
};

} // namespace puertas::editor
