#include "editor/window/documentkind.h"

#include "editor/pack/packeditor.h"
#include "editor/snake/mapeditor.h"
#include "editor/street/streeteditor.h"
#include "editor/tower/edits/flooredits.h"
#include "editor/tower/towereditor.h"
#include "model/core/tr.h"

namespace puertas::editor {
namespace {

Pack blankPack()
{
    Pack pack;
    pack.language = packs::languageOfNewPack();
    return pack;
}

std::unique_ptr<LevelEditor> makePackEditor(Document& document)
{
    std::vector<PackEditor::Blank> blanks;
    for (const DocumentKind& kind : documentKinds())
        if (std::holds_alternative<Level>(kind.blank()))
            blanks.push_back({kind.newDocument.sprite,
                              [&kind] { return kind.newDocument.text().remove('&'); },
                              [&kind] { return std::get<Level>(kind.blank()); }});
    return std::make_unique<PackEditor>(document, blanks);
}

} // namespace

const std::vector<DocumentKind>& documentKinds()
{
    static const std::vector<DocumentKind> kinds{
        {.pluralName = [] { return Tr::tr("Mapas de Snake"); },
         .newDocument = {"newMap", [] { return Tr::tr("&Mapa de Snake"); }, QKeySequence::New, "snake.png"},
         .blank = [] { return Level(blankMap()); },
         .makeEditor = [](Document& document) { return std::make_unique<MapEditor>(document); }},
        //: A file type in the save dialog: levels of the game The Tower.
        {.pluralName = [] { return Tr::tr("Torres"); },
         //: An entry of the New menu: makes a blank level of the game The Tower.
         .newDocument = {"newTower", [] { return Tr::tr("&Torre"); }, Qt::CTRL | Qt::Key_T,
                         "door-leaf-gold.png"},
         .blank = [] { return Level(blankTower()); },
         .makeEditor = [](Document& document) { return std::make_unique<TowerEditor>(document); }},
        {.pluralName = [] { return Tr::tr("Calles de Halloween"); },
         .newDocument = {"newStreet", [] { return Tr::tr("C&alle de Halloween"); }, Qt::CTRL | Qt::Key_L,
                         "home-1.png"},
         .blank = [] { return Level(blankStreet()); },
         .makeEditor = [](Document& document) { return std::make_unique<StreetEditor>(document); }},
        //: Collections of levels: a choice in the library's filter, and a file type.
        {.pluralName = [] { return Tr::tr("Paquetes"); },
         .newDocument = {"newPack", [] { return Tr::tr("&Paquete de niveles"); },
                         Qt::CTRL | Qt::SHIFT | Qt::Key_N, "pack.png"},
         .blank = blankPack,
         .makeEditor = makePackEditor},
    };
    return kinds;
}

const DocumentKind& kindOf(const Work& work)
{
    return *std::ranges::find_if(documentKinds(),
                                 [&](const DocumentKind& kind) { return isSameKind(kind.blank(), work); });
}

} // namespace puertas::editor
