#include "editor/window/filemenu.h"

#include "editor/storage/lastrun.h"
#include "editor/window/documentkind.h"
#include "editor/window/exportmenu.h"
#include "editor/window/filedialogs.h"
#include "editor/window/templatemenu.h"
#include "model/packs/collection.h"
#include "resources/drawing/sprites.h"

#include <QDir>

namespace puertas::editor {

FileMenu::FileMenu(Workspace& workspace, QWidget* parent)
    : WorkspaceMenu(
          workspace, [] { return tr("&Archivo"); }, parent)
{
    const QMenu* newMenu = addNewMenu();
    //: In the File menu: asks for files to open.
    m_beginnings.open = addCommand(
        {"open", [] { return tr("&Abrir…"); }, QKeySequence::Open, "action-open.png"}, [this] { open(); });
    addRecentMenu();
    addSeparator();
    //: In the File menu: writes the level or pack to its file.
    QAction* save =
        addTabCommand({"save", [] { return tr("&Guardar"); }, QKeySequence::Save, "action-save.png"},
                      [&workspace](Tab& tab) { workspace.save(tab); });
    addTabCommand({"saveAs", [] { return tr("Guardar c&omo…"); }, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                  [&workspace](Tab& tab) { workspace.saveAs(tab); });
    addMenu(new ExportMenu(workspace, this));
    QAction* share = addTabCommand({"copyCode", [] { return tr("Copiar el có&digo para compartir"); },
                                    Qt::CTRL | Qt::SHIFT | Qt::Key_C, "action-share.png"},
                                   [this](Tab& tab) { emit codeChosen(tab); });
    addSeparator();
    //: A command that play-tests the level or pack being edited; not media playback.
    QAction* play = addTabCommand({"play", [] { return tr("&Jugar"); }, Qt::Key_F5, "action-play.png"},
                                  [this](Tab& tab) { emit playChosen(tab); });
    play->setPriority(QAction::HighPriority);
    addCommand({"games", [] { return tr("&Ir a los juegos"); }, Qt::CTRL | Qt::Key_J},
               [this] { emit gamesChosen(); });
    addSeparator();
    addTabCommand({"closeTab", [] { return tr("&Cerrar la pestaña"); }, Qt::CTRL | Qt::Key_W},
                  [&workspace](Tab& tab) { workspace.closeTab(tab); });
    addCommand({"quit", [] { return tr("&Salir"); }, Qt::CTRL | Qt::Key_Q}, [this] { emit quitChosen(); });
    m_forToolBar = {play, newMenu->menuAction(), m_beginnings.open, save, share};
}

QMenu* FileMenu::addNewMenu()
{
    QMenu* menu = addMenu(sprites::icon("action-new.png"), {});
    //: The submenu of File that makes a new map, tower, street or pack.
    bindText(menu, &QMenu::setTitle, [] { return tr("&Nuevo"); });
    for (const DocumentKind& kind : documentKinds())
        m_beginnings.blanks << makeAction(menu, kind.newDocument,
                                          [this, &kind] { workspace().add(kind.blank()); });
    menu->addActions(m_beginnings.blanks);
    menu->addSeparator();

    const auto addTemplates = [this, menu](TemplateMenu::Source source) {
        auto* templates = new TemplateMenu(source, menu);
        connect(templates, &TemplateMenu::chosen, &workspace(), [this, source](const Work& work) {
            if (source == TemplateMenu::Source::Generated)
                workspace().addUnsaved(work);
            else
                workspace().add(work);
        });
        return menu->addMenu(templates);
    };
    m_beginnings.generated = addTemplates(TemplateMenu::Source::Generated);
    m_beginnings.builtIn = addTemplates(TemplateMenu::Source::BuiltIn);
    m_beginnings.example = makeAction(menu, {"example", [] { return tr("Un regalo de &ejemplo"); }}, [this] {
        workspace().add(
            packs::writtenIn(*packs::loadPack(":/examples/regalo.paquete"), packs::languageOfNewPack()));
    });
    menu->addAction(m_beginnings.example);
    return menu;
}

void FileMenu::addRecentMenu()
{
    QMenu* menu = addMenu(QString());
    menu->setObjectName("recentMenu");
    //: The submenu of File that lists recently opened files.
    bindText(menu, &QMenu::setTitle, [] { return tr("&Recientes"); });
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const QString& path : lastrun::recentFiles())
            menu->addAction(plainCaption(QDir::toNativeSeparators(path)), this,
                            [this, path] { workspace().open(path); });
        if (menu->isEmpty())
            menu->addAction(tr("Todavía no abriste ningún archivo"))->setEnabled(false);
    });
}

void FileMenu::open()
{
    Tab* tab = workspace().current();
    for (const QString& path : askWhatToOpen(parentWidget(), tab ? tab->file().path() : QString()))
        workspace().open(path);
}

} // namespace puertas::editor
