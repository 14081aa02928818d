#include "editor/window/editmenu.h"

#include <QClipboard>
#include <QGuiApplication>

namespace puertas::editor {

EditMenu::EditMenu(Workspace& workspace, QWidget* parent)
    : WorkspaceMenu(
          //: A menu of the menu bar, with Undo, Copy and Paste.
          workspace, [] { return tr("&Editar"); }, parent)
{
    const auto copy = [](LevelEditor& editor) {
        QGuiApplication::clipboard()->setMimeData(editor.copy().release());
    };
    addHistory();
    addSeparator();
    //: In the Edit menu: moves the selection to the clipboard.
    addSelectionCommand({"cut", [] { return tr("Cor&tar"); }, QKeySequence::Cut},
                        [copy](LevelEditor& editor) {
                            copy(editor);
                            editor.removeSelection();
                        });
    //: In the Edit menu: copies the selection to the clipboard.
    addSelectionCommand({"copy", [] { return tr("&Copiar"); }, QKeySequence::Copy}, copy);
    //: In the Edit menu: inserts what is on the clipboard.
    addCommand({"paste", [] { return tr("&Pegar"); }, QKeySequence::Paste}, [this] { paste(); });
    //: A verb, in the Edit menu: adds a copy of the selection to the level.
    addSelectionCommand({"duplicate", [] { return tr("D&uplicar"); }, Qt::CTRL | Qt::Key_D},
                        &LevelEditor::duplicate);
    //: In the Edit menu: removes what is selected.
    addSelectionCommand({"delete", [] { return tr("&Borrar"); }, Qt::Key_Delete},
                        &LevelEditor::removeSelection);
    addSeparator();
    addTabCommand({"selectAll", [] { return tr("&Seleccionar todo"); }, QKeySequence::SelectAll},
                  [](Tab& tab) {
                      tab.editor().settle();
                      tab.editor().selectAll();
                  });
}

void EditMenu::addHistory()
{
    // In the middle of a drag, the drag is what there is to undo.
    const auto undo = [](Tab& tab) {
        if (!tab.editor().scene().pointer().abandonGesture())
            tab.document().history().undo();
    };
    m_forToolBar = {
        //: In the Edit menu: takes back the last edit.
        addTabCommand(
            {"undo", [] { return tr("&Deshacer"); }, QKeySequence::Undo, "action-undo.png"}, undo,
            [](Tab& tab) { return tab.document().history().canUndo() || tab.document().isPreviewing(); }),
        //: In the Edit menu: makes again the edit that was undone.
        addTabCommand(
            {"redo", [] { return tr("&Rehacer"); }, Qt::CTRL | Qt::SHIFT | Qt::Key_Z, "action-redo.png"},
            [](Tab& tab) { tab.document().history().redo(); },
            [](Tab& tab) { return tab.document().history().canRedo(); }),
    };
    QAction* redo = m_forToolBar.last();
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
}

void EditMenu::addSelectionCommand(const ActionSpec& spec, const std::function<void(LevelEditor&)>& run)
{
    const auto runAtRest = [run](Tab& tab) {
        tab.editor().settle();
        run(tab.editor());
    };
    addTabCommand(spec, runAtRest, [](Tab& tab) { return tab.document().hasSelection(); });
}

void EditMenu::paste()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    Tab* tab = workspace().current();
    if (tab)
        tab->editor().settle();
    if (tab && data && tab->editor().paste(*data))
        return;

    const QString text = data ? data->text() : QString();
    if (text.isEmpty())
        workspace().paste({.path = {}, .work = Failure{tr("No hay nada que se pueda pegar acá.")}});
    else
        workspace().fileJobs().add([text] { return LevelFile::ofText(text); },
                                   [this](const LevelFile& read) { workspace().paste(read); });
}

} // namespace puertas::editor
