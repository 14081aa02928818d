#include "editor/pack/packproperties.h"

#include <QLineEdit>
#include <QSpinBox>

namespace puertas::editor {

PackProperties::PackProperties(Document& document) : PropertyForm(document)
{
    addInfo<Pack>();
    addNumber(stored<Pack>(
                  "edition", [] { return tr("Edición"); }, &Pack::edition),
              1, limits::packEdition);
    //: How many levels that are still to be won are open.
    QSpinBox* open = addNumber(stored<Pack>(
                                   "openAtOnce", [] { return tr("Abiertos a la vez"); }, &Pack::openAtOnce),
                               0, limits::packLevels);
    //: Shown in place of a number, for how many levels are open at once: all the levels.
    bindText(open, &QSpinBox::setSpecialValueText, [] { return tr("Todos"); });
    addParagraph(stored<Pack>(
        "description", [] { return tr("Descripción"); }, &Pack::description));
    addParagraph(stored<Pack>(
        "closing", [] { return tr("Palabras finales"); }, &Pack::closing));
    addLevel(document);
}

void PackProperties::addLevel(const Document& document)
{
    const auto index = [&document] { return document.selected<EntryRef>()->index; };
    const auto chapterName = [index](const Pack& pack) {
        return pack.chapterAt(index()) ? pack.chapterAt(index())->name : QString();
    };
    const auto nameChapter = [index](Pack& pack, const QString& name) {
        pack.nameChapterFrom(index(), name);
    };
    addSection([index] { return tr("Nivel %1").arg(index() + 1); },
               [&document] { return document.hasSelection(); });
    addFlag(stored<Pack>(
        "optional", [] { return tr("Opcional: el final no lo espera"); },
        [index](auto& pack) -> auto& { return pack.entries[index()]; }, &PackEntry::isOptional));
    //: The field for the name of a chapter, a group of a pack's levels.
    QLineEdit* field = addText(computed<Pack>(
        "chapter", [] { return tr("Capítulo"); }, chapterName, nameChapter));
    //: A hint in the empty field for a chapter's name: the chapter would begin here.
    bindText(field, &QLineEdit::setPlaceholderText, [] { return tr("Desde este nivel"); });

    addSection(
        {}, [&document, index] { return document.hasSelection() && document.as<Pack>().chapterAt(index()); });
    //: The stars that a player needs to enter a chapter.
    addNumber(stored<Pack>(
                  "chapterStars", [] { return tr("Estrellas que pide"); },
                  [index](auto& pack) -> auto& { return *pack.chapterAt(index()); }, &Chapter::stars),
              0, Pack::mostStarsAsked);
}

} // namespace puertas::editor
