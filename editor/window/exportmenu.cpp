#include "editor/window/exportmenu.h"

#include "editor/window/workspace.h"
#include "resources/drawing/clip.h"

namespace puertas::editor {

ExportMenu::ExportMenu(Workspace& workspace, QWidget* parent)
    : WorkspaceMenu(
          //: A verb: the submenu of File that writes a web page, a GIF or a picture.
          workspace, [] { return tr("&Exportar"); }, parent)
{
    const auto isLevel = [](Tab& tab) { return !tab.document().isPack(); };
    addTabCommand({"exportPage", [] { return tr("Página &web…"); }, Qt::CTRL | Qt::SHIFT | Qt::Key_P},
                  [&workspace](Tab& tab) { workspace.exportTab(tab, pageSuffix); });
    addTabCommand(
        {"exportClip", [] { return tr("&GIF de la solución…"); }},
        [&workspace](Tab& tab) { workspace.exportTab(tab, clipSuffix); }, isLevel);
    addTabCommand({"export", [] { return tr("&Imagen u otro archivo…"); }, Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                  [&workspace](Tab& tab) { workspace.exportTab(tab); });
    addSeparator();

    const auto addSwitch = [&](const ActionSpec& spec, bool PictureExtras::*extra) {
        addCommand(spec, [&workspace, extra] {
            workspace.pictureExtras().*extra ^= true;
        })->setCheckable(true);
    };
    addSwitch({"withTitle", [] { return tr("Imágenes con el &título"); }}, &PictureExtras::hasTitle);
    addSwitch({"withRoute", [] { return tr("Imágenes con el &recorrido"); }}, &PictureExtras::hasRoute);
}

} // namespace puertas::editor
