#include "editor/window/viewmenu.h"

namespace puertas::editor {

ViewMenu::ViewMenu(Workspace& workspace, QWidget* parent)
    : WorkspaceMenu(
          //: A menu of the menu bar, with the zoom and the panels.
          workspace, [] { return tr("&Ver"); }, parent)
{
    constexpr qreal zoomStep = 1.4;
    const auto zoomBy = [](qreal factor) {
        return [factor](Tab& tab) { tab.editor().canvas().zoomTo(tab.editor().canvas().zoom() * factor); };
    };
    //: In the View menu: shows the level larger.
    QAction* zoomIn =
        addTabCommand({"zoomIn", [] { return tr("&Acercar"); }, QKeySequence::ZoomIn, "action-zoom-in.png"},
                      zoomBy(zoomStep));
    zoomIn->setShortcuts({zoomIn->shortcut(), Qt::CTRL | Qt::Key_Equal}); // Plus needs Shift on some layouts.
    //: In the View menu: shows the level smaller.
    addTabCommand({"zoomOut", [] { return tr("A&lejar"); }, QKeySequence::ZoomOut, "action-zoom-out.png"},
                  zoomBy(1 / zoomStep));
    //: In the View menu: zooms so that the whole level is in sight.
    m_forToolBar << addTabCommand(
        {"fit", [] { return tr("Ver &todo"); }, Qt::CTRL | Qt::Key_0, "action-fit.png"},
        [](Tab& tab) { tab.editor().canvas().fit(); });
    addSeparator();

    const auto stepTab = [&workspace](int step) {
        return [&workspace, step](Tab&) {
            workspace.setCurrentIndex((workspace.currentIndex() + step + workspace.count()) %
                                      workspace.count());
        };
    };
    addTabCommand({"nextTab", [] { return tr("Pestaña &siguiente"); }, Qt::CTRL | Qt::Key_PageDown},
                  stepTab(1));
    addTabCommand({"previousTab", [] { return tr("Pestaña a&nterior"); }, Qt::CTRL | Qt::Key_PageUp},
                  stepTab(-1));
    addSeparator();
}

} // namespace puertas::editor
